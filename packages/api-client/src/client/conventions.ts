import type { Envelope } from '../contract/envelope';

// What the specification says about calls by their address. These rules go by path, not by the
// contract, so that they hold for every call that a broker's own back end has.

/** Calls go under /api, unless their first segment is an API root of its own, such as /api_xxpl. */
export function apiPath(path: string): string {
  const rooted = path.startsWith('/') ? path : `/${path}`;
  return /^\/[^/?]*api/.test(rooted) ? rooted : `/api${rooted}`;
}

export function timeoutFor(...addresses: string[]): number {
  return addresses.some((address) => address.includes('FL')) ? 300_000 : 180_000;
}

export const isSave = (path: string) =>
  /\/(?:policy\/(?:policy|saveOrder|saveTravelOrder|(?:guofu\/)?employerPolicy)|order\/policy)$/.test(
    path,
  );

export const isLogin = (path: string) => path.includes('/b2bCustomerWebuser/');

export const isPayStart = (path: string) => /\/pay\/(?:icyPay|ytPay)$/.test(path);

export const isPolicyInfoPage = (pageUrl: string) => /^[^?#]*\/policyInfo(?:$|[/?#])/.test(pageUrl);

const SUCCESS_CODES = ['00', '0000', '1', '1048', '1042'];

export function isSuccess(path: string, envelope: Partial<Envelope>): boolean {
  // The legacy actions have no common envelope to judge by.
  if (path.includes('.action')) return true;
  const returnCode = String(envelope.returnCode);
  if (isSave(path)) return returnCode === '00';
  return (
    SUCCESS_CODES.includes(returnCode) ||
    (returnCode === '1070' && /\/(?:group|mgu|authorization)\/batch\//.test(path)) ||
    String(envelope.code) === '1'
  );
}

const ALWAYS_EXEMPT =
  /balancePayPolicy|b2bCustomerWebuser|exportInsureds|idCard\/?Verity|\/productCode$|verifyState|payBeforeUnderwriting|YtPayStatus/;
const EXEMPT_ON_POLICY_INFO = /\/queryProduct$|getPayMethodTypes|calPremium|calculPremium/;

/** Whether a call's refusal is its caller's to show, and not the application's. */
export function isExempt(path: string, pageUrl: string): boolean {
  return (
    ALWAYS_EXEMPT.test(path) || (isPolicyInfoPage(pageUrl) && EXEMPT_ON_POLICY_INFO.test(path))
  );
}
