import { formatAmount } from '@baodan/ui/internal/shell';

export const yuan = (amount: number) =>
  `${amount < 0 ? '−' : ''}¥${formatAmount(Math.abs(amount))}`;

/** As 2027-01-10 09:30, in China. Swedish happens to write it that way. */
export const formatMoment = (at: string) =>
  new Date(at).toLocaleString('sv', {
    timeZone: 'Asia/Shanghai',
    dateStyle: 'short',
    timeStyle: 'short',
  });
