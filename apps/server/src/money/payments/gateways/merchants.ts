import { createPrivateKey } from 'node:crypto';
import { readCertificate, readKey } from '../../../platform/secrets/read-key';
import { type Environment, allOrNone } from '../../../platform/settings/environment';
import { isLoopback } from '../../../platform/settings/provider-settings';
import type { Settings } from '../../../platform/settings/settings';
import { readAll, StartupError, type Attempt } from '../../../platform/settings/startup-error';
import { alipayGateway, type AlipayMerchant } from './alipay';
import type { Gateways } from './gateway';
import { notifyPath } from './notifications';

import { wechatGateway, type WechatMerchant } from './wechat';

const API_V3_KEY_BYTES = 32;

/** `undefined` if nothing with the prefix is set. */
function readAccount<Name extends string>(
  env: Environment,
  prefix: string,
  required: Name[],
): Record<Name, string> | undefined {
  if (!Object.keys(env).some((name) => name.startsWith(prefix) && env[name])) {
    return undefined;
  }
  const missing = required.map((name) => prefix + name).filter((name) => !env[name]);
  if (missing.length > 0) {
    throw new StartupError(`Set ${missing.join(', ')} too, or unset every ${prefix}* setting.`);
  }
  const values = required.map((name) => [name, env[prefix + name]]);
  return Object.fromEntries(values) as Record<Name, string>;
}

function readEndpoint(env: Environment, setting: string): string | undefined {
  const text = env[setting];
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname))) {
    return `${url.origin}${url.pathname}`.replace(/\/+$/, '');
  }
  throw new StartupError(`${setting} must be an https address, or an http one on this machine.`);
}

function readFormerKeys({
  BAODAN_WECHAT_PLATFORM_CERT: given,
}: Environment): WechatMerchant['formerKeys'] {
  if (!given) return undefined;
  const { pem, first } = readCertificate('BAODAN_WECHAT_PLATFORM_CERT', given);
  return { [first.serialNumber]: readKey('BAODAN_WECHAT_PLATFORM_CERT', pem, 'public') };
}

function readApiKey(text: string): string {
  if (Buffer.byteLength(text) === API_V3_KEY_BYTES) return text;
  throw new StartupError('BAODAN_WECHAT_API_V3_KEY must be 32 characters long. Copy it again.');
}

function readKeyId(text: string, ownSerial: string): string {
  if (text !== ownSerial) return text;
  throw new StartupError(
    "BAODAN_WECHAT_PUBLIC_KEY_ID is the merchant's own serial. Set it to the id of WeChat Pay's key.",
  );
}

function readWechat(
  env: Environment,
  { publicUrl }: Settings,
  attempt: Attempt,
): WechatMerchant | undefined {
  const account = readAccount(env, 'BAODAN_WECHAT_', [
    'APP_ID',
    'MERCHANT_ID',
    'MERCHANT_SERIAL',
    'PRIVATE_KEY',
    'PUBLIC_KEY_ID',
    'PUBLIC_KEY',
    'API_V3_KEY',
  ]);
  if (!account) return undefined;
  const keyOf = (name: 'PRIVATE_KEY' | 'PUBLIC_KEY', half: 'private' | 'public') =>
    attempt(() => readKey(`BAODAN_WECHAT_${name}`, account[name], half), '');
  const endpoint = attempt(() => readEndpoint(env, 'BAODAN_WECHAT_ENDPOINT'), undefined);
  const secret = env.BAODAN_WECHAT_APP_SECRET;
  const loginBaseUrl = endpoint ?? 'https://open.weixin.qq.com';
  const apiBaseUrl = endpoint ?? 'https://api.weixin.qq.com';
  return {
    baseUrl: `${endpoint ?? 'https://api.mch.weixin.qq.com'}/`,
    notifyUrl: `${publicUrl}${notifyPath('wechat')}`,
    appId: account.APP_ID,
    merchantId: account.MERCHANT_ID,
    merchantSerial: account.MERCHANT_SERIAL,
    merchantPrivateKey: keyOf('PRIVATE_KEY', 'private'),
    platformSerial: attempt(() => readKeyId(account.PUBLIC_KEY_ID, account.MERCHANT_SERIAL), ''),
    platformPublicKey: keyOf('PUBLIC_KEY', 'public'),
    apiV3Key: attempt(() => readApiKey(account.API_V3_KEY), ''),
    formerKeys: attempt(() => readFormerKeys(env), undefined),
    officialAccount: secret ? { secret, loginBaseUrl, apiBaseUrl } : undefined,
  };
}

function readAlipayKeys(
  env: Environment,
  privateKey: string,
): Pick<AlipayMerchant, 'alipayPublicKey' | 'certificates'> {
  const given = allOrNone(env, [
    'BAODAN_ALIPAY_APP_CERT',
    'BAODAN_ALIPAY_ROOT_CERT',
    'BAODAN_ALIPAY_PUBLIC_CERT',
  ]);
  if (!given) {
    if (env.BAODAN_ALIPAY_PUBLIC_KEY)
      return {
        alipayPublicKey: readKey(
          'BAODAN_ALIPAY_PUBLIC_KEY',
          env.BAODAN_ALIPAY_PUBLIC_KEY,
          'public',
        ),
      };
    throw new StartupError(
      'Set BAODAN_ALIPAY_PUBLIC_KEY too, or for certificate mode BAODAN_ALIPAY_APP_CERT, BAODAN_ALIPAY_ROOT_CERT and BAODAN_ALIPAY_PUBLIC_CERT.',
    );
  }
  const read = (setting: keyof typeof given) => readCertificate(setting, given[setting]);
  const [app, alipay] = [read('BAODAN_ALIPAY_APP_CERT'), read('BAODAN_ALIPAY_PUBLIC_CERT')];
  if (privateKey && !app.first.checkPrivateKey(createPrivateKey(privateKey)))
    throw new StartupError(
      'BAODAN_ALIPAY_APP_CERT is not the certificate of BAODAN_ALIPAY_PRIVATE_KEY.',
    );
  return {
    alipayPublicKey: readKey('BAODAN_ALIPAY_PUBLIC_CERT', alipay.pem, 'public'),
    certificates: { app: app.pem, alipay: alipay.pem, root: read('BAODAN_ALIPAY_ROOT_CERT').pem },
  };
}

function readAlipay(
  env: Environment,
  { publicUrl }: Settings,
  attempt: Attempt,
): AlipayMerchant | undefined {
  const account = readAccount(env, 'BAODAN_ALIPAY_', ['APP_ID', 'SELLER_ID', 'PRIVATE_KEY']);
  if (!account) return undefined;
  const privateKey = attempt(
    () => readKey('BAODAN_ALIPAY_PRIVATE_KEY', account.PRIVATE_KEY, 'private'),
    '',
  );
  const endpoint =
    attempt(() => readEndpoint(env, 'BAODAN_ALIPAY_ENDPOINT'), undefined) ??
    'https://openapi.alipay.com/gateway.do';
  return {
    gatewayUrl: endpoint,
    pageUrl: endpoint,
    notifyUrl: `${publicUrl}${notifyPath('alipay')}`,
    appId: account.APP_ID,
    sellerId: account.SELLER_ID,
    privateKey,
    ...attempt(() => readAlipayKeys(env, privateKey), { alipayPublicKey: '' }),
  };
}

/** A key that is wrong is empty here, so that the rest can still be checked. */
export const attemptMerchants = (env: Environment, settings: Settings, attempt: Attempt) => ({
  wechat: attempt(() => readWechat(env, settings, attempt), undefined),
  alipay: attempt(() => readAlipay(env, settings, attempt), undefined),
});

/** The adapters for the merchant accounts that the environment gives. */
export function liveGateways(env: Environment, settings: Settings): Gateways {
  const { wechat, alipay } = readAll((attempt) => attemptMerchants(env, settings, attempt));
  return {
    ...(wechat && { wechat: wechatGateway(wechat) }),
    ...(alipay && { alipay: alipayGateway(alipay) }),
  };
}
