import type { ComponentProps } from 'react';
import { styled } from 'styled-components';
import { useComposition } from './composition';
import { controlBox, Field, type FieldProps } from './Field';
import { usePasteGuard } from './usePasteGuard';

const Input = styled.input`
  ${controlBox}
`;

type InputProps = Pick<
  ComponentProps<'input'>,
  | 'type'
  | 'inputMode'
  | 'autoComplete'
  | 'autoCapitalize'
  | 'placeholder'
  | 'readOnly'
  | 'list'
  | 'min'
  | 'max'
>;

export interface TextFieldProps extends FieldProps, InputProps {
  value: string;
  onChange: (text: string) => void;
  /** The person has left the field. */
  onDone?: (text: string, validity: ValidityState) => void;
}

export function TextField({
  label,
  path,
  hint,
  error,
  value,
  onChange,
  onDone,
  ...input
}: TextFieldProps) {
  const composition = useComposition(value, onChange);
  const { onPaste, warning, dismiss } = usePasteGuard(onChange);
  return (
    <Field {...{ label, path, hint }} error={warning ?? error}>
      {(control) => (
        <Input
          autoComplete="off"
          spellCheck={false}
          {...input}
          {...control}
          {...composition}
          onPaste={onPaste}
          onInput={dismiss}
          onBlur={({ target }) => onDone?.(target.value, target.validity)}
        />
      )}
    </Field>
  );
}
