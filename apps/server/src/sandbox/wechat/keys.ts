import { generateKeyPairSync, randomBytes } from 'node:crypto';
import type { Database } from '../../database/open-database';
import type { WechatMerchant } from '../../payments/gateways/wechat';
import { WECHAT_NOTIFY_PATH } from '../../payments/gateways/notifications';
import { keepSecret } from '../../secrets/keep-secret';
import type { Settings } from '../../startup/settings';

export const WECHAT_API_PATH = '/sandbox/wechat';

export const SANDBOX_ACCOUNT = {
  appId: 'wx0000000000sandbox',
  merchantId: '1900000000',
  merchantSerial: 'SANDBOXMERCHANT',
  platformSerial: 'PUB_KEY_ID_SANDBOX',
};

const makeKeyPair = () =>
  generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

const makeKeys = () => ({
  merchant: makeKeyPair(),
  platform: makeKeyPair(),
  apiV3Key: randomBytes(16).toString('hex'),
});

export type SandboxKeys = ReturnType<typeof makeKeys>;

export function loadSandboxKeys(db: Database): Promise<SandboxKeys> {
  return keepSecret(db, 'sandbox-wechat', makeKeys);
}

/** The merchant's half of the keys, pointed at this server's own gateway. */
export function sandboxMerchant(keys: SandboxKeys, { ownUrl }: Settings): WechatMerchant {
  return {
    ...SANDBOX_ACCOUNT,
    baseUrl: `${ownUrl}${WECHAT_API_PATH}/`,
    notifyUrl: `${ownUrl}${WECHAT_NOTIFY_PATH}`,
    merchantPrivateKey: keys.merchant.privateKey,
    platformPublicKey: keys.platform.publicKey,
    apiV3Key: keys.apiV3Key,
  };
}
