import { createCipheriv, randomBytes, sign, verify } from 'node:crypto';
import { privateKeyIn, publicKeyIn, type SandboxKeys } from '../gateway-keys';
import { WECHAT_ACCOUNT } from './account';

// The gateway's side of WeChat Pay's API v3. It shares no code with the SDK on the merchant's
// side, so that each is a check on the other.

const SCHEME = 'WECHATPAY2-SHA256-RSA2048';
const MAX_CLOCK_OFFSET_SECONDS = 300;

const lines = (...parts: unknown[]) => Buffer.from(`${parts.join('\n')}\n`);
const nowSeconds = () => Math.floor(Date.now() / 1000);

export function isSignedByMerchant(
  keys: SandboxKeys,
  request: { method: string; url: string; authorization: string; body: string },
): boolean {
  const { method, url, authorization, body } = request;
  const field = (name: string) => new RegExp(`\\b${name}="([^"]*)"`).exec(authorization)?.[1] ?? '';
  const message = lines(method, url, field('timestamp'), field('nonce_str'), body);
  return (
    authorization.startsWith(`${SCHEME} `) &&
    field('mchid') === WECHAT_ACCOUNT.merchantId &&
    field('serial_no') === WECHAT_ACCOUNT.merchantSerial &&
    Math.abs(nowSeconds() - Number(field('timestamp'))) <= MAX_CLOCK_OFFSET_SECONDS &&
    verify(
      'sha256',
      message,
      publicKeyIn(keys.merchant.publicKey),
      Buffer.from(field('signature'), 'base64'),
    )
  );
}

/** The headers of an answer or a notification. */
export function signedHeaders(keys: SandboxKeys, body: string, timestamp = nowSeconds()) {
  const nonce = randomBytes(16).toString('hex');
  const signature = sign(
    'sha256',
    lines(timestamp, nonce, body),
    privateKeyIn(keys.platform.privateKey),
  );
  return {
    'Content-Type': 'application/json',
    'Wechatpay-Nonce': nonce,
    'Wechatpay-Serial': WECHAT_ACCOUNT.platformSerial,
    'Wechatpay-Signature': signature.toString('base64'),
    'Wechatpay-Signature-Type': SCHEME,
    'Wechatpay-Timestamp': String(timestamp),
  };
}

/** The `resource` of a notification. */
export function encryptResource(keys: SandboxKeys, type: string, resource: object) {
  const nonce = randomBytes(6).toString('hex');
  const cipher = createCipheriv('aes-256-gcm', keys.apiV3Key, nonce).setAAD(Buffer.from(type));
  const sealed = [cipher.update(JSON.stringify(resource)), cipher.final(), cipher.getAuthTag()];
  return {
    original_type: type,
    algorithm: 'AEAD_AES_256_GCM',
    ciphertext: Buffer.concat(sealed).toString('base64'),
    associated_data: type,
    nonce,
  };
}
