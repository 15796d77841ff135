import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Database } from '../database/open-database';
import { keepSecret } from './keep-secret';

/** Part of what is signed, so that a signature made for one purpose is no good for another. */
type Purpose = 'order-token' | 'link' | 'product-link' | 'sms-code' | 'trail' | 'trail-export';

export interface Signer {
  sign: (purpose: Purpose, subject: string) => string;
  verify: (purpose: Purpose, subject: string, signature: string | undefined) => boolean;
}

export async function openSigner(db: Database, secret: string | undefined): Promise<Signer> {
  const makeKey = () => ({ key: randomBytes(32).toString('hex') });
  const key = secret ?? (await keepSecret(db, 'signing', makeKey)).key;
  const sign: Signer['sign'] = (purpose, subject) =>
    createHmac('sha256', key).update(`${purpose}\n${subject}`).digest('base64url');
  return {
    sign,
    verify(purpose, subject, signature = '') {
      const [expected, given] = [Buffer.from(sign(purpose, subject)), Buffer.from(signature)];
      return expected.length === given.length && timingSafeEqual(expected, given);
    },
  };
}
