import { periodDays } from '@baodan/validators';
import type { PolicyInsured } from '../../sales/cover/tables';

/** `days` out of `ofDays` of an amount, rounded once and half up. */
export const shareOf = (fen: number, days: number, ofDays: number) =>
  Math.floor((2 * fen * days + ofDays) / (2 * ofDays));

/** How many of a member's days of cover are on or after a date, and how many there are in all. */
export function daysLeft(
  { coverStart, coverEnd }: Pick<PolicyInsured, 'coverStart' | 'coverEnd'>,
  from: string,
): [left: number, all: number] {
  const all = Math.max(1, periodDays(coverStart, coverEnd));
  return [coverEnd < coverStart ? 0 : Math.max(0, Math.min(all, periodDays(from, coverEnd))), all];
}
