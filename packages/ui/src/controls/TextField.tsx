import { useState, type ComponentProps } from 'react';
import { styled } from 'styled-components';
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
  | 'min'
  | 'max'
>;

export interface TextFieldProps extends FieldProps, InputProps {
  value: string;
  onChange: (text: string) => void;
  /** The person has left the field. */
  onDone?: (text: string, validity: ValidityState) => void;
}

/** What an input method is still composing stays in the field, out of reach of any rule. */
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
  const [composing, setComposing] = useState<string>();
  const { onPaste, warning, dismiss } = usePasteGuard(onChange);
  return (
    <Field {...{ label, path, hint }} error={warning ?? error}>
      {(control) => (
        <Input
          autoComplete="off"
          spellCheck={false}
          {...input}
          {...control}
          value={composing ?? value}
          onChange={({ target }) =>
            (composing === undefined ? onChange : setComposing)(target.value)
          }
          onPaste={onPaste}
          onInput={dismiss}
          onCompositionStart={() => setComposing(value)}
          onCompositionEnd={({ currentTarget }) => {
            setComposing(undefined);
            onChange(currentTarget.value);
          }}
          onBlur={({ target }) => onDone?.(target.value, target.validity)}
        />
      )}
    </Field>
  );
}
