import { error, type Problem } from '../problem';
import { cleanCode } from '../text/clean';

const MOBILE = /^1\d{10}$/;

/** Drops spaces, dashes, brackets and China's own prefix, and writes any other + as 00. */
export function cleanPhone(text: string): string {
  return cleanCode(text)
    .replace(/[\p{Dash}()]/gu, '')
    .replace(/^\+/, '00')
    .replace(/^(?:0086)+/, '');
}

/** A mainland mobile number. */
export function checkMobile(text: string): Problem | undefined {
  const number = cleanPhone(text);
  if (!number) return error('phone.required');
  if (!MOBILE.test(number)) return error('phone.invalid');
}
