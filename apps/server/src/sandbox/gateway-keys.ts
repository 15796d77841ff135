import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  randomBytes,
  type KeyObject,
} from 'node:crypto';
import type { Database } from '../platform/database/open-database';
import { keepSecret } from '../platform/secrets/keep-secret';

const makeKeyPair = () =>
  generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

// Both gateways use the same two pairs, since each pair made slows the first start.
const makeKeys = () => ({
  merchant: makeKeyPair(),
  platform: makeKeyPair(),
  apiV3Key: randomBytes(16).toString('hex'),
  appSecret: randomBytes(16).toString('hex'),
});

export type SandboxKeys = ReturnType<typeof makeKeys>;

export function loadSandboxKeys(db: Database): Promise<SandboxKeys> {
  return keepSecret(db, 'sandbox-gateways', makeKeys);
}

/** Reading a PEM takes longer than signing with its key, so each is read once. */
function readOnce(read: (pem: string) => KeyObject) {
  const known = new Map<string, KeyObject>();
  return (pem: string) => {
    const key = known.get(pem) ?? read(pem);
    known.set(pem, key);
    return key;
  };
}

export const privateKeyIn = readOnce(createPrivateKey);
export const publicKeyIn = readOnce(createPublicKey);
