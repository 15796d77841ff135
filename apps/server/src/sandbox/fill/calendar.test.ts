import { addDays, chinaDate } from '@baodan/validators';
import { expect, test } from 'vitest';
import { atHour, momentsOfSales } from './calendar';

test('on any day and at any hour there are as many sales, in order, up to now and some of them today', () => {
  for (let day = 0; day < 62; day++)
    for (const hour of [0.001, 9.5, 23.999]) {
      const end = atHour(addDays('2028-01-29', day), hour);
      const moments = momentsOfSales(240, end);
      expect(moments).toHaveLength(240);
      expect(moments).toEqual(moments.toSorted((a, b) => a - b));
      expect(moments.at(-1) <= end).toBe(true);
      expect(chinaDate(moments.at(-1))).toBe(chinaDate(end));
    }
});

test('business grows, and is slower at weekends', () => {
  const days = momentsOfSales(2_000, atHour('2027-01-10', 22)).map((moment) => chinaDate(moment));
  const on = (day) => days.filter((one) => one === day).length;
  expect(on('2027-01-08')).toBeGreaterThan(1.5 * on('2026-10-16'));
  expect(on('2027-01-08')).toBeGreaterThan(1.5 * on('2027-01-09'));
});
