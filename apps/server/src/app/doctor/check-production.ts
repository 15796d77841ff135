import { isInstalled, OPTIONAL_PACKAGES } from '../../intake/recognition/optional-packages';
import { isLoopback } from '../../platform/settings/provider-settings';
import type { Settings } from '../../platform/settings/settings';
import { gapsIn } from '../startup/gaps';
import type { Findings } from './findings';

const STAND_INS = ['BAODAN_WECHAT_ENDPOINT', 'BAODAN_ALIPAY_ENDPOINT', 'BAODAN_SMS_URL'];

/** Thirty-two random hexadecimal digits have fewer than this about once in a hundred million. */
const FEWEST_CHARACTERS = 7;

function doubtsOfAddress(publicUrl: string): (string | false)[] {
  const { hostname, pathname } = new URL(publicUrl);
  return [
    (isLoopback(hostname) || /(?:^|\.)example(?:\.com)?$/.test(hostname)) &&
      `BAODAN_PUBLIC_URL is at ${hostname}, which buyers and the gateways cannot reach. Set it to your own domain.`,
    pathname !== '/' &&
      `BAODAN_PUBLIC_URL has the path ${pathname}, which works only if your proxy takes it off. Leave it out: the apps’ path is BAODAN_BASE.`,
  ];
}

/** What the server accepts, though a broker who is going live is unlikely to mean it. */
export function checkProduction(settings: Settings, now: Date, { warnings }: Findings): void {
  const { env, secret, publicUrl } = settings;
  const missing = Object.entries(OPTIONAL_PACKAGES).flatMap(([name, entry]) =>
    isInstalled(entry) ? [] : name,
  );
  const doubts = [
    ...gapsIn(settings, now),
    ...(URL.canParse(env.BAODAN_PUBLIC_URL ?? '') ? doubtsOfAddress(publicUrl) : []),
    secret &&
      new Set(secret).size < FEWEST_CHARACTERS &&
      'BAODAN_SECRET is easy to guess. Make one with: openssl rand -hex 32',
    env.BAODAN_MAIL_FROM?.includes('@') === false &&
      env.BAODAN_SMTP_URL &&
      'BAODAN_MAIL_FROM is no mail address. Set it like service@broker.example.',
    ...STAND_INS.map((name) => env[name] && `${name} is for a stand-in. Unset it to go live.`),
    missing.length > 0 &&
      `Pictures of documents cannot be read. Install the packages: ${missing.join(' ')}`,
  ];
  warnings.push(...doubts.filter((doubt): doubt is string => Boolean(doubt)));
}
