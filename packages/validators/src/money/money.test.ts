import { expect, test } from 'vitest';
import { LIMITS } from '../constants';
import { checkBalanceLogin, checkVoucher } from './payment';
import { refundOnCancellation } from './refund';

const TEN_DAYS = { paidFen: 10_000, startDate: '2027-02-01', endDate: '2027-02-10' };
const A_YEAR = {
  paidFen: 365_000,
  startDate: '2027-02-01',
  endDate: '2028-01-31',
  noticeDays: LIMITS.annualNoticeDays,
};

test.each([
  [TEN_DAYS, '2027-01-31T23:59:59', 10_000],
  [TEN_DAYS, '2027-02-01T00:00:00', 8_100],
  [TEN_DAYS, '2027-02-02T00:00:00', 8_100],
  [TEN_DAYS, '2027-02-02T00:00:01', 7_200],
  [TEN_DAYS, '2027-02-10T08:00:00', 0],
  [{ ...TEN_DAYS, hasClaim: true }, '2027-02-02T08:00:00', 0],
  [{ ...TEN_DAYS, paidFen: 50 }, '2027-02-05T08:00:00', 23],
  [A_YEAR, '2027-01-31T08:00:00', 365_000],
  [A_YEAR, '2027-02-05T08:00:00', 297_000],
  [{ ...A_YEAR, noRefundAfterDays: 180 }, '2027-07-30T08:00:00', 139_500],
  [{ ...A_YEAR, noRefundAfterDays: 180 }, '2027-07-31T08:00:00', 0],
])('cancelling %j at %s in China refunds %i fen', (policy, time, fen) => {
  expect(refundOnCancellation({ ...policy, requestedAt: new Date(`${time}+08:00`) })).toBe(fen);
});

test('a balance needs an account and a password', () => {
  expect(checkBalanceLogin({ account: ' ', password: '' })).toMatchObject({
    account: { code: 'account.required' },
    password: { code: 'password.required' },
  });
});

test('a voucher needs a number, and must reach the premium', () => {
  expect(checkVoucher({ number: '' }, 100).number?.code).toBe('voucher.required');
  expect(checkVoucher({ number: 'V1', amountFen: 99 }, 100).amountFen?.code).toBe(
    'voucher.tooSmall',
  );
  expect(checkVoucher({ number: 'V1', amountFen: 100 }, 100)).toEqual({});
});
