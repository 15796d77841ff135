import type { PayMethod } from '@baodan/api-client';
import type { Localized } from '../localized';
import type { GatewayName } from './gateways/gateway';

interface Method {
  name: Localized;
  kind: PayMethod['kind'];
  gateway: GatewayName;
}

/** By the method's code on the wire. */
export const PAY_METHODS: Record<string, Method> = {
  '3': { name: { zh: '微信支付', en: 'WeChat Pay' }, kind: 'qr', gateway: 'wechat' },
  '28': { name: { zh: '支付宝', en: 'Alipay' }, kind: 'qr', gateway: 'alipay' },
};

export function methodsOf(product: { payMethods: string[] }): (Method & { code: string })[] {
  return product.payMethods.flatMap((code) => {
    const method = PAY_METHODS[code];
    return method ? { ...method, code } : [];
  });
}
