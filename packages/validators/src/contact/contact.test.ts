import { expect, test } from 'vitest';
import { checkAddress, truncateAddress } from './address';
import { checkEmail } from './email';
import { checkMobile, checkPhone, cleanPhone } from './phone';

test.each([
  '138 0000 0000',
  '+86 138-0000-0000',
  '008613800000000',
  '（+86）１３８００００００００',
])('%s is a mobile number', (text) => {
  expect(cleanPhone(text)).toBe('13800000000');
  expect(checkMobile(text)).toBeUndefined();
});

test.each(['1380000000', '138000000000', '23800000000'])('%s is not', (text) => {
  expect(checkMobile(text)?.code).toBe('phone.invalid');
});

test.each([
  ['lin.x+trip@mail.example.cn', undefined],
  ['lin＠example。com', undefined],
  ['lin@example', 'email.invalid'],
  ['lin..x@example.com', 'email.invalid'],
  ['a@b.com,c@d.com', 'email.invalid'],
  ['', 'email.required'],
])('the email address "%s": %s', (text, code) => expect(checkEmail(text)?.code).toBe(code));

test.each([
  ['021-5555 0100', '02155550100'],
  ['+86 10 5555 0100', '01055550100'],
  ['(0755)5555010', '07555555010'],
  ['+852 5555 0100', '0085255550100'],
  ['00886-255550100', '00886255550100'],
])('%s is a phone number, though no mobile', (text, cleaned) => {
  expect([cleanPhone(text), checkPhone(text), checkMobile(text)?.code]).toEqual([
    cleaned,
    undefined,
    'phone.invalid',
  ]);
});

test.each(['55550100', '+44 20 5555 0100', '00852', `00853${'1'.repeat(16)}`])(
  '%s is no phone number',
  (text) => {
    expect(checkPhone(text)?.code).toBe('phone.invalid');
  },
);

test.each([
  ['', undefined],
  ['上海市示例路1号楼', undefined],
  ['上海市示例路1号', 'address.tooShort'],
  ['1234567890', 'address.onlyDigits'],
  ['路'.repeat(40), undefined],
  [`${'路'.repeat(40)}1`, 'address.tooLong'],
  ['Flat 2-B, 1 Sample Road [East] (rear)', undefined],
  ['上海市示例路1号<楼>', 'address.characters'],
])('the address "%s": %s', (text, code) => expect(checkAddress(text)?.code).toBe(code));

test('an address is cut at 80 bytes, never inside a character', () => {
  expect(truncateAddress(`1${'𠮷'.repeat(45)}`)).toBe(`1${'𠮷'.repeat(39)}`);
});
