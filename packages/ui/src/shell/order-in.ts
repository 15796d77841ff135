import type { OrderHandle } from '../order/sale-state';

/** A link to a saved order has its id and token after the #. */
export function orderIn(hash: string): OrderHandle | undefined {
  const [, policyId, orderToken] = /^#order=(\w+)\.([\w-]+)$/.exec(hash) ?? [];
  return policyId ? { policyId, orderToken } : undefined;
}
