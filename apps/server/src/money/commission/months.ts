import { chinaDate, startOfChinaDate } from '@baodan/validators';
import dayjs from 'dayjs';

/** A booking that began just before midnight has ended by then. */
const CLOSES_AFTER_MS = 5 * 60_000;

export const isMonth = (text: string) => /^2\d{3}-(?:0[1-9]|1[0-2])$/.test(text);

export const monthOf = (moment: Date) => chinaDate(moment).slice(0, 7);

export const addMonths = (month: string, count: number) =>
  dayjs(`${month}-15`).add(count, 'month').format('YYYY-MM');

/** Newest first, from the running one. */
export function monthsSince(first: string, now: Date): string[] {
  const months = [];
  for (let month = monthOf(now); month >= first; month = addMonths(month, -1)) months.push(month);
  return months;
}

/** Nothing is booked in a closed month. */
export const isClosed = (month: string, now: Date) =>
  now.getTime() >= startOfChinaDate(`${addMonths(month, 1)}-01`).getTime() + CLOSES_AFTER_MS;
