import type { PayMethod } from '@baodan/api-client';
import type { Localized } from '../localized';
import type { GatewayName, Gateways } from './gateways/gateway';

interface Way {
  name: Localized;
  kind: PayMethod['kind'];
  /** With more than one, the payer chooses on our own page. */
  gateways: GatewayName[];
}

export type Method = Way & { code: string };

const way = (zh: string, en: string, kind: Way['kind'], ...gateways: GatewayName[]): Way => ({
  name: { zh, en },
  kind,
  gateways,
});

/** By the method's code on the wire. The specification gives each code's kind, and the rest is ours. */
export const PAY_METHODS: Record<string, Way> = {
  '3': way('微信支付', 'WeChat Pay', 'qr', 'wechat'),
  '28': way('支付宝', 'Alipay', 'qr', 'alipay'),
  '8-2': way('支付宝扫码', 'Alipay by code', 'qr', 'alipay'),
  '999': way('微信或支付宝', 'WeChat Pay or Alipay', 'qr', 'wechat', 'alipay'),
  '0': way('在线支付', 'Online payment', 'redirect', 'wechat', 'alipay'),
  '8': way('支付宝网页', 'Alipay on the web', 'redirect', 'alipay'),
  '9': way('微信网页', 'WeChat Pay on the web', 'redirect', 'wechat'),
  '66': way('账户余额', 'Account balance', 'balance'),
  '88': way('银行转账', 'Bank transfer', 'voucher'),
  '89': way('对公转账', 'Company transfer', 'voucher'),
};

/** The product's methods, less those that need a merchant account which the broker does not have. */
export function methodsOf(product: { payMethods: string[] }, accounts: Gateways): Method[] {
  return product.payMethods.flatMap((code) => {
    const method = PAY_METHODS[code];
    const gateways = method?.gateways.filter((name) => accounts[name]) ?? [];
    return method && (gateways.length > 0 || method.gateways.length === 0)
      ? { ...method, code, gateways }
      : [];
  });
}
