import { optionLabel, type Option } from '@baodan/validators';
import { styled } from 'styled-components';
import { useSettings } from '../provider/settings';
import { controlBox, Field, type FieldProps } from './Field';
import { useText } from './texts';

const Select = styled.select`
  ${controlBox}
  padding-inline: 8px;
`;

interface SelectFieldProps extends FieldProps {
  options: readonly Option[];
  value: string;
  onChange: (value: string) => void;
}

export function SelectField({ options, value, onChange, ...field }: SelectFieldProps) {
  const t = useText();
  const { language } = useSettings();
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
              {optionLabel(options, option.value, language)}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
