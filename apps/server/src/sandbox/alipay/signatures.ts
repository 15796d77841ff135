import { sign, verify } from 'node:crypto';
import { privateKeyIn, publicKeyIn, type SandboxKeys } from '../gateway-keys';

// The gateway's side of Alipay's RSA2 signatures. It shares no code with the SDK on the merchant's
// side, so that each is a check on the other.

export type Fields = Record<string, string>;

const sortedPairs = (fields: Fields) =>
  Object.keys(fields)
    .filter((name) => fields[name])
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join('&');

const signatureOf = (keys: SandboxKeys, text: string) =>
  sign('sha256', Buffer.from(text), privateKeyIn(keys.platform.privateKey)).toString('base64');

/** A request's signature covers `sign_type`. */
export function isSignedByMerchant(keys: SandboxKeys, { sign = '', ...fields }: Fields): boolean {
  const message = Buffer.from(sortedPairs(fields));
  return (
    fields.sign_type === 'RSA2' &&
    verify('sha256', message, publicKeyIn(keys.merchant.publicKey), Buffer.from(sign, 'base64'))
  );
}

/** A notification's signature does not cover `sign_type`. */
export function signedForm(keys: SandboxKeys, fields: Fields): string {
  const signature = { sign_type: 'RSA2', sign: signatureOf(keys, sortedPairs(fields)) };
  return new URLSearchParams({ ...fields, ...signature }).toString();
}

/** An answer's signature covers the text of its content. */
export function signedAnswer(keys: SandboxKeys, method: string, content: object): string {
  return JSON.stringify({
    [`${method.replaceAll('.', '_')}_response`]: content,
    sign: signatureOf(keys, JSON.stringify(content)),
  });
}
