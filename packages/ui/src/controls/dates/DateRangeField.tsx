import type { Period } from '@baodan/validators';
import { useState } from 'react';
import { styled } from 'styled-components';
import { space } from '../../base/theme/tokens';
import { useText } from '../texts';
import { DateInput, type DateFieldProps } from './DateInput';
import { Calendar } from './lazy-calendar';

export const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: ${space(4)} ${space(3)};
`;

export interface DateRangeFieldProps {
  value: Period;
  onChange: (period: Period) => void;
  /** The first input's label, hint, error and limits. */
  start?: Partial<Omit<DateFieldProps, 'value' | 'onChange'>>;
  end?: DateRangeFieldProps['start'];
}

/** Two inputs and one calendar, which goes on from the first day to the last. */
export function DateRangeField({ value, onChange, start, end }: DateRangeFieldProps) {
  const t = useText();
  const [open, setOpen] = useState<keyof Period>();
  const field = (name: keyof Period) => ({
    label: t(name),
    ...(name === 'startDate' ? start : { min: value.startDate, ...end }),
    value: value[name],
    onChange: (date: string) => onChange({ ...value, [name]: date }),
  });
  function pick(name: keyof Period, date: string) {
    field(name).onChange(date);
    field(name).onDone?.(date);
    setOpen(name === 'startDate' && !end?.readOnly ? 'endDate' : undefined);
  }
  return (
    <div>
      <Pair>
        <DateInput {...field('startDate')} onOpen={() => setOpen('startDate')} />
        <DateInput {...field('endDate')} onOpen={() => setOpen('endDate')} />
      </Pair>
      {open && (
        <Calendar
          {...field(open)}
          period={value}
          onPick={(date) => pick(open, date)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
