import { cbc, ecb } from '@noble/ciphers/aes';

const toBytes = (text: string) => new TextEncoder().encode(text);

const toBase64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** The default encoding of a password. It hides nothing: that is the work of HTTPS. */
export const encodeBase64 = (text: string) => toBase64(toBytes(text));

function block(text: string, name: string): Uint8Array {
  const bytes = toBytes(text);
  if (bytes.length !== 16)
    throw new RangeError(`The ${name} must be 16 bytes, not ${bytes.length}.`);
  return bytes;
}

/**
 * AES-128 with PKCS#7 padding, as Base64, for a back end that expects a field encrypted.
 * It is CBC when given an `iv`, and otherwise ECB, which is what Java means by "AES".
 */
export function encryptAes128(text: string, key: string, iv?: string): string {
  const cipher =
    iv === undefined ? ecb(block(key, 'key')) : cbc(block(key, 'key'), block(iv, 'iv'));
  return toBase64(cipher.encrypt(toBytes(text)));
}
