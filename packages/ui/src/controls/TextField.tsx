import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { controlBox, Field, type FieldProps } from './Field';
import { useComposition } from './composition';
import { useAfterPress } from './use-after-press';
import { usePasteGuard } from './usePasteGuard';

export const Input = styled.input`
  ${controlBox}
`;

export const WithButton = styled.div`
  position: relative;

  > input {
    padding-inline-end: 40px;
  }

  > button {
    position: absolute;
    inset: 0 0 0 auto;
    width: 44px;
  }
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
  | 'name'
  | 'disabled'
  | 'required'
  | 'maxLength'
  | 'ref'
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
  button,
  ...input
}: TextFieldProps & { button?: (labelId: string) => ReactNode }) {
  const leave = useAfterPress(({ value: text, validity }: HTMLInputElement) =>
    onDone?.(text, validity),
  );
  const composition = useComposition(value, onChange);
  const { onPaste, warning, dismiss } = usePasteGuard(onChange);
  return (
    <Field {...{ label, path, hint }} error={warning ?? error}>
      {(control) => {
        const box = (
          <Input
            autoComplete="off"
            spellCheck={false}
            {...input}
            {...control}
            {...composition}
            onBlur={({ target }) => leave(target)}
            onPaste={onPaste}
            onInput={dismiss}
          />
        );
        return button ? (
          <WithButton>
            {box}
            {button(`${control.id}-label`)}
          </WithButton>
        ) : (
          box
        );
      }}
    </Field>
  );
}
