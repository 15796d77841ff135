import { chinaDate } from '@baodan/validators';
import { createPublicKey } from 'node:crypto';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import { attemptMerchants } from '../../money/payments/gateways/merchants';
import { readCertificate } from '../../platform/secrets/read-key';
import type { Settings } from '../../platform/settings/settings';
import { isToRenew } from '../startup/gaps';
import type { Findings } from './findings';

/** Alipay's root file is left out, since it comes with old certificates in it. */
const CERTIFICATES = [
  'BAODAN_ALIPAY_APP_CERT',
  'BAODAN_ALIPAY_PUBLIC_CERT',
  'BAODAN_WECHAT_PLATFORM_CERT',
];

const isPair = (privateKey: string | undefined, publicKey: string | undefined) =>
  privateKey && publicKey && createPublicKey(privateKey).equals(createPublicKey(publicKey));

function checkCertificate(name: string, given: string, now: Date, findings: Findings): void {
  const certificate = findings.attempt(() => readCertificate(name, given).first, undefined);
  const until = certificate && new Date(certificate.validTo);
  if (!until || !isToRenew(until, now)) return;
  const hasExpired = until < now;
  // WeChat Pay's public key works without the certificate that it replaces.
  const list = hasExpired && name.includes('ALIPAY') ? findings.errors : findings.warnings;
  list.push(
    `${name} ${hasExpired ? 'expired' : 'expires'} on ${chinaDate(until)}. Get a new one from the provider.`,
  );
}

/** Gives the gateways that the broker means to use, rightly set or not. It asks none of them. */
export function checkMerchants(
  settings: Settings,
  now: Date,
  findings: Findings,
): Record<GatewayName, unknown> {
  const { env } = settings;
  const { wechat, alipay } = attemptMerchants(env, settings, findings.attempt);
  if (isPair(wechat?.merchantPrivateKey, wechat?.platformPublicKey))
    findings.errors.push(
      'BAODAN_WECHAT_PUBLIC_KEY is your own public key, so no payment would verify. Set it to WeChat Pay’s (微信支付公钥).',
    );
  if (isPair(alipay?.privateKey, alipay?.alipayPublicKey))
    findings.errors.push(
      `BAODAN_ALIPAY_PUBLIC_${alipay?.certificates ? 'CERT' : 'KEY'} is your app’s own public key, so no payment would verify. Set it to Alipay’s (支付宝公钥).`,
    );
  if (wechat && !wechat.officialAccount)
    findings.warnings.push('Nobody can pay inside WeChat. Set BAODAN_WECHAT_APP_SECRET.');
  for (const name of CERTIFICATES) if (env[name]) checkCertificate(name, env[name], now, findings);
  return { wechat: env.BAODAN_WECHAT_APP_ID, alipay: env.BAODAN_ALIPAY_APP_ID };
}
