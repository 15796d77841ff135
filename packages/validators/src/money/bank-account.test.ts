import { expect, test } from 'vitest';
import { checkBankAccount } from './bank-account';

const codeOf = (accountNo) => checkBankAccount({ bank: '招商银行', accountNo }).accountNo?.code;

test.each(['12345678', '1'.repeat(30), '6200 0000 1111 2222', '６２００００００１１１１'])(
  'the account number %s is taken',
  (accountNo) => expect(codeOf(accountNo)).toBeUndefined(),
);

test.each(['', '1234567', '1'.repeat(31), '6200000011X', '6.2E+15'])(
  'the account number "%s" is refused',
  (accountNo) => expect(codeOf(accountNo)).toBe('bankAccount.invalid'),
);

test('an account needs its bank', () => {
  const codeFor = (bank) => checkBankAccount({ bank, accountNo: '12345678' }).bank?.code;
  expect([codeFor(' '), codeFor('示例村镇银行')]).toEqual(['bank.required', undefined]);
});
