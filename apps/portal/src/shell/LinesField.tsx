import { controlBox, Field } from '@baodan/ui/internal/shell';
import type { ComponentProps } from 'react';
import { styled } from 'styled-components';

const Lines = styled.textarea`
  ${controlBox}
  height: ${({ rows }) => (rows ? 'auto' : '160px')};
  padding-block: 8px;
  resize: vertical;
`;

export const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());

type LinesFieldProps = Omit<ComponentProps<typeof Field>, 'children'> & {
  rows?: number;
  value: string;
  onChange: (text: string) => void;
};

export function LinesField({ rows, value, onChange, ...field }: LinesFieldProps) {
  return (
    <Field {...field}>
      {(control) => (
        <Lines
          {...control}
          rows={rows}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
