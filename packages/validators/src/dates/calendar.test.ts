import { describe, expect, test } from 'vitest';
import { checkAge, checkBirthDate } from './age';
import {
  addDays,
  checkDate,
  chinaDate,
  cleanDate,
  fullYears,
  periodDays,
  startOfChinaDate,
  termEnd,
} from './calendar';

test('these tests run in the zone that their project names', () => {
  expect(Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(process.env.TZ);
});

describe('dates', () => {
  test.each([
    '1990-03-07',
    '19900307',
    '1990/3/7',
    '1990.03.07',
    '1990年3月7日',
    ' １９９０－０３－０７',
  ])('%s is 7 March 1990', (text) => expect(cleanDate(text)).toBe('1990-03-07'));

  test.each(['2024-02-29', '2000-02-29', ''])('"%s" passes', (text) => {
    expect(checkDate(text)).toBeUndefined();
  });

  test.each(['2023-02-29', '1900-02-29', '2024-04-31', '2024-13-01', '03/04/1990', '199037'])(
    '%s is refused',
    (text) => expect(checkDate(text)?.code).toBe('date.invalid'),
  );

  test('a day in China begins at 16:00 UTC', () => {
    expect(chinaDate(new Date('2027-03-13T15:59:59Z'))).toBe('2027-03-13');
    expect(chinaDate(new Date('2027-03-13T16:00:00Z'))).toBe('2027-03-14');
    expect(startOfChinaDate('2027-03-14').toISOString()).toBe('2027-03-13T16:00:00.000Z');
  });

  test('periods count both ends, across daylight saving and leap days', () => {
    expect(periodDays('2027-03-14', '2027-03-14')).toBe(1);
    expect(periodDays('2027-03-13', '2027-03-15')).toBe(3);
    expect(periodDays('2028-01-01', '2028-12-31')).toBe(366);
    expect(addDays('2027-11-06', 2)).toBe('2027-11-08');
  });
});

describe('age', () => {
  test.each([
    ['2008-06-01', '2026-05-31', 17],
    ['2008-06-01', '2026-06-01', 18],
    ['2008-02-29', '2026-02-27', 17],
    ['2008-02-29', '2026-02-28', 18],
    ['2008-02-29', '2028-02-28', 19],
  ])('born %s, on %s: %i', (born, on, age) => expect(fullYears(born, on)).toBe(age));

  test.each([
    ['2026-11-03', { minDays: 60, maxYears: 80 }, 'age.tooFewDays'],
    ['2026-11-02', { minDays: 60, maxYears: 80 }, undefined],
    ['1946-01-02', { minDays: 60, maxYears: 80 }, undefined],
    ['1946-01-01', { minDays: 60, maxYears: 80 }, 'age.tooOld'],
    ['2015-01-02', { minYears: 12, maxYears: 40 }, 'age.tooYoung'],
    ['2015-01-01', { minYears: 12, maxYears: 40 }, undefined],
  ])('born %s, in %j on 1 January 2027: %s', (born, range, code) => {
    expect(checkAge(born, range, '2027-01-01')?.code).toBe(code);
  });

  test('a birth date is needed, and is past', () => {
    expect(checkBirthDate('', '2027-01-01')?.code).toBe('birthDate.required');
    expect(checkBirthDate('2027-01-02', '2027-01-01')?.code).toBe('birthDate.future');
  });
});

test.each([
  ['2027-02-03', 12, '2028-02-02'],
  ['2028-02-29', 12, '2029-02-28'],
  ['2027-03-01', 12, '2028-02-29'],
  ['2027-01-31', 1, '2027-02-28'],
])('a term from %s of %i months ends on %s', (start, months, end) =>
  expect(termEnd(start, months)).toBe(end),
);
