import { addDays, chinaDate, startOfChinaDate, type IsoDate } from '@baodan/validators';

/** So that there are three whole months before any day. */
export const DAYS = 92;
const HOUR_MS = 3_600_000;
const [OPENS, CLOSES] = [9, 21];

export const atHour = (day: IsoDate, hour: number) =>
  new Date(startOfChinaDate(day).getTime() + Math.round(hour * 3_600) * 1_000);

/** From the first to today, in China. */
export const daysUpTo = (end: Date): IsoDate[] =>
  Array.from({ length: DAYS + 1 }, (_, at) => addDays(chinaDate(end), at - DAYS));

const isWeekend = (day: IsoDate) => [0, 6].includes(new Date(day).getUTCDay());

/** Spreads sales over the days: more on weekdays, and twice as many at the end as at the start. */
export function momentsOfSales(count: number, end: Date): Date[] {
  const hoursToday = (end.getTime() - startOfChinaDate(chinaDate(end)).getTime()) / HOUR_MS;
  let passed = 0;
  const days = daysUpTo(end).map((day, at) => {
    // However early it is, today has something to show.
    const [opens, closes] =
      at < DAYS ? [OPENS, CLOSES] : [Math.min(OPENS, hoursToday / 2), Math.min(CLOSES, hoursToday)];
    const weight =
      (1 + at / DAYS) * (isWeekend(day) ? 0.5 : 1) * Math.max(0.6, (closes - opens) / 12);
    return { day, opens, closes, weight, from: (passed += weight) - weight };
  });
  const step = passed / count;
  return days.flatMap(({ day, opens, closes, weight, from }) => {
    const moments = [];
    for (let at = Math.ceil(from / step - 0.5); (at + 0.5) * step < from + weight; at++)
      moments.push(atHour(day, opens + ((closes - opens) * ((at + 0.5) * step - from)) / weight));
    return moments;
  });
}
