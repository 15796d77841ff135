import { useId, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { NARROW, token } from '../base/theme/tokens';
import { ErrorText } from './ErrorText';
import { Small, Stack } from './layout';

/** The box of anything that is typed in or chosen from. */
export const controlBox = css`
  width: 100%;
  min-height: 42px;
  padding: 8px 12px;
  border: 1px solid ${token.fieldLine};
  border-radius: ${token.radius};
  background: ${token.surface};
  color: ${token.ink};
  font: inherit;

  &::placeholder {
    color: ${token.inkSoft};
  }

  &:focus-within {
    border-color: ${token.brand};
    outline: 1px solid ${token.brandInk};
    outline-offset: 0;
  }

  &[readonly] {
    border-color: ${token.line};
    background: ${token.page};
  }

  &[aria-invalid='true'],
  &[data-invalid='true'] {
    border-color: ${token.danger};
    outline-color: ${token.danger};
  }

  ${NARROW} {
    min-height: 44px;
    /* Any smaller, and iOS zooms the page on focus. */
    font-size: 16px;
  }
`;

export const Label = styled.label.attrs({ part: 'label' })`
  font-size: ${token.fontSizeLabel};
  font-weight: 500;
`;

export interface FieldProps {
  label: string;
  /** Where the value lives in the draft, by which a summary of problems finds the field. */
  path?: string;
  hint?: ReactNode;
  error?: ReactNode;
}

export interface ControlProps {
  id: string;
  part: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
  'data-path': string | undefined;
}

/** A label, a control, and under it the error or else the hint. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const { label, path, hint, error, children } = props;
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <Stack $gap={1}>
      <Label id={`${id}-label`} htmlFor={id}>
        {label}
      </Label>
      {children({
        id,
        part: 'input',
        'aria-invalid': Boolean(error),
        'aria-describedby': error || hint ? noteId : undefined,
        'data-path': path,
      })}
      {error ? (
        <ErrorText id={noteId}>{error}</ErrorText>
      ) : (
        hint && <Small id={noteId}>{hint}</Small>
      )}
    </Stack>
  );
}
