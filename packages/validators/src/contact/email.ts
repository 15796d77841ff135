import { error, type Problem } from '../problem';
import { cleanCode } from '../text/clean';

const EMAIL =
  /^[\w+'%-]+(?:\.[\w+'%-]+)*@(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/i;
const MAX_EMAIL_LENGTH = 254;

/** A Chinese keyboard types 。 for a dot. */
export function cleanEmail(text: string): string {
  return cleanCode(text).replaceAll('。', '.');
}

export function checkEmail(text: string): Problem | undefined {
  const email = cleanEmail(text);
  if (!email) return error('email.required');
  if (email.length > MAX_EMAIL_LENGTH || !EMAIL.test(email)) return error('email.invalid');
}
