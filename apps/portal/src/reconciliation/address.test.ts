import { expect, test } from 'vitest';
import { monthsUpTo, viewIn } from './address';

test.each([
  ['gateway=alipay&day=2027-01-10', { bill: { gateway: 'alipay', day: '2027-01-10' } }],
  ['gateway=alipay&day=2027-02-30&month=2027-02', { month: '2027-02' }],
  ['gateway=bank&day=2027-01-10&month=13', {}],
])('%s shows what makes sense of it', (query, view) => {
  expect(viewIn(new URLSearchParams(query))).toEqual(view);
});

test('the months run back over a year’s end, and include an older one that is shown', () => {
  const months = monthsUpTo('2027-01-31', '2020-05');
  expect([...months.slice(0, 3), months.at(-1)]).toEqual([
    '2027-01',
    '2026-12',
    '2026-11',
    '2020-05',
  ]);
});
