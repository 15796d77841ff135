import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

const derive = (password: string, salt: string) =>
  promisify<string, string, number, Buffer>(scrypt)(password.normalize('NFKC'), salt, 32);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return `scrypt:${salt}:${(await derive(password, salt)).toString('hex')}`;
}

/** Takes as long with no hash as with a wrong password, so that the time does not tell who has an account. */
export async function isPassword(
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  const [, salt = '', expected] = hash?.split(':') ?? [];
  const derived = await derive(password, salt);
  return expected !== undefined && timingSafeEqual(derived, Buffer.from(expected, 'hex'));
}
