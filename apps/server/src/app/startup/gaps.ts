import { chinaDate } from '@baodan/validators';
import type { Settings } from '../../platform/settings/settings';

const RENEW_MS = 30 * 86_400_000;

export const isToRenew = (validUntil: Date, now: Date) =>
  validUntil.getTime() - now.getTime() < RENEW_MS;

export const UNFINISHED_CHANGE = 'A change of secret is not finished. See: baodan keys status';

/** Each with the setting that it cannot be without, and the name of all of its settings. */
const PARTIES = [
  ['WeChat Pay', 'BAODAN_WECHAT_APP_ID', 'BAODAN_WECHAT_*'],
  ['Alipay', 'BAODAN_ALIPAY_APP_ID', 'BAODAN_ALIPAY_*'],
  ['SMS', 'BAODAN_SMS_ACCESS_ID', 'BAODAN_SMS_*'],
  ['Mail', 'BAODAN_SMTP_URL', 'BAODAN_SMTP_URL and BAODAN_MAIL_FROM'],
] as const;

/** What a broker in production may choose to go without, but should know of. */
export function gapsIn(
  { env, signatory, hasSampleProducts, trustProxy }: Settings,
  now: Date,
): string[] {
  return [
    ...PARTIES.map(
      ([name, needed, all]) =>
        !env[needed] && `${name} is not set up, and is left out. Set ${all}.`,
    ),
    hasSampleProducts && 'These are the sample products. Set BAODAN_PRODUCTS_DIR.',
    !trustProxy &&
      'BAODAN_TRUST_PROXY is not set, so behind a proxy every caller has its address, such as 127.0.0.1, and all share one rate limit. WeChat Pay’s H5 payment refuses that, as it does an empty Referer. Set it to the number of proxies.',
    env.BAODAN_SMS_POLICY_TEMPLATE &&
      !env.BAODAN_SMS_NOTICE_TEMPLATE &&
      'The policy’s SMS has a link, which carriers are likely to block. Set BAODAN_SMS_NOTICE_TEMPLATE.',
    signatory &&
      isToRenew(signatory.validUntil, now) &&
      `BAODAN_PDF_CERT is valid only until ${chinaDate(signatory.validUntil)}, and readers distrust what it signs after that. Renew it.`,
  ].filter((gap): gap is string => Boolean(gap));
}
