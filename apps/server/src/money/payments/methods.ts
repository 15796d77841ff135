import { PAY_METHODS, type GatewayName, type PayWay } from '../../catalogue/products/pay-methods';

export type Method = PayWay & { code: string };

/** The product's methods, less those that need a merchant account which the broker does not have. */
export function methodsOf(
  product: { payMethods: string[] },
  accounts: Partial<Record<GatewayName, unknown>>,
): Method[] {
  return product.payMethods.flatMap((code) => {
    const method = PAY_METHODS[code];
    const gateways = method?.gateways.filter((name) => accounts[name]) ?? [];
    return method && (gateways.length > 0 || method.gateways.length === 0)
      ? { ...method, code, gateways }
      : [];
  });
}
