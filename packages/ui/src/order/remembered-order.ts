import type { OrderSettings } from './wire';

/** All that the browser ever stores of a sale. */
export interface OrderHandle {
  policyId: string;
  orderToken: string | undefined;
}

const keyOf = ({ channel, product, reference = '' }: OrderSettings) =>
  `baodan:order:${channel}:${product}:${reference}`;

// Where a page blocks storage, the sale works all the same and only does not survive a reload.

export function rememberOrder(settings: OrderSettings, handle: OrderHandle | undefined): void {
  try {
    if (handle) sessionStorage.setItem(keyOf(settings), JSON.stringify(handle));
    else sessionStorage.removeItem(keyOf(settings));
  } catch {
    return;
  }
}

export function rememberedOrder(settings: OrderSettings): OrderHandle | undefined {
  try {
    const handle = JSON.parse(sessionStorage.getItem(keyOf(settings)) ?? '{}') as OrderHandle;
    return handle.policyId ? handle : undefined;
  } catch {
    return undefined;
  }
}
