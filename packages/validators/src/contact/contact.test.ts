import { expect, test } from 'vitest';
import { checkEmail } from './email';
import { checkMobile, cleanPhone } from './phone';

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
