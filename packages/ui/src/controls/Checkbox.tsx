import { useId, type ComponentProps, type ReactNode } from 'react';
import { Tick, TickLabel } from './Choice';
import { ErrorText } from './ErrorText';

export interface CheckboxProps extends Pick<
  ComponentProps<'input'>,
  'name' | 'disabled' | 'aria-label' | 'ref'
> {
  /** Without one, give an `aria-label`. */
  label?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  error?: ReactNode;
}

export function Checkbox({ label, error, onChange, ...input }: CheckboxProps) {
  const errorId = useId();
  return (
    <div>
      <TickLabel>
        <Tick
          type="checkbox"
          aria-invalid={Boolean(error)}
          aria-describedby={error ? errorId : undefined}
          onChange={({ target }) => onChange(target.checked)}
          {...input}
        />
        {label}
      </TickLabel>
      {error && <ErrorText id={errorId}>{error}</ErrorText>}
    </div>
  );
}
