import { styled } from 'styled-components';
import { controlBox, Field, type FieldProps } from './Field';
import { useText } from './texts';

const Select = styled.select`
  ${controlBox}
  padding-inline: 8px;
`;

export interface Option {
  value: string;
  label: string;
}

interface SelectFieldProps extends FieldProps {
  options: Option[];
  value: string;
  onChange: (value: string) => void;
}

export function SelectField({ options, value, onChange, ...field }: SelectFieldProps) {
  const t = useText();
  const isChosen = options.some((option) => option.value === value);
  return (
    <Field {...field}>
      {(control) => (
        <Select
          {...control}
          value={isChosen ? value : ''}
          onChange={({ target }) => onChange(target.value)}
        >
          {!isChosen && <option value="">{t('choose')}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
