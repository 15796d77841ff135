import type { Prefill } from './prefill';
import { newKey, type Sale } from './sale';

/** All that the browser stores of a sale, besides the events that its trail has yet to send. */
export interface OrderHandle {
  policyId: string;
  orderToken: string | undefined;
  /** Of the prefill that it was placed with, where it was found again after a reload. */
  prefillMark?: number | undefined;
}

/** Tells one booking's prefill from another's, and is too short to tell anything of either. */
export function markOf(prefill: Prefill): number | undefined {
  if (Object.keys(prefill).length === 0) return undefined;
  return [...JSON.stringify(prefill)].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003,
    0,
  );
}

/** The page has moved on to another booking since this order was remembered. */
export const isOfAnotherBooking = ({ prefillMark }: OrderHandle, prefill: Prefill) =>
  prefillMark !== undefined && prefillMark !== (markOf(prefill) ?? prefillMark);

const keysInUse = /* @__PURE__ */ new Set<string>();

/** Two like sales on one page are told apart by their order on it. Gives the function that frees the key. */
export function claimStorage(sale: Sale, place: number): () => void {
  const { channel = '', seller = '', product, reference = '' } = sale.settings;
  let copy = place;
  do sale.storageKey = ['baodan:order', channel, seller, product, reference, copy++].join(':');
  while (keysInUse.has(sale.storageKey));
  keysInUse.add(sale.storageKey);
  return () => void keysInUse.delete(sale.storageKey);
}

// Where a page blocks storage, the sale works all the same and only does not survive a reload.

export function rememberOrder({ storageKey }: Sale, handle: OrderHandle | undefined): void {
  try {
    if (handle) sessionStorage.setItem(storageKey, JSON.stringify(handle));
    else sessionStorage.removeItem(storageKey);
  } catch {
    return;
  }
}

export function rememberedOrder({ storageKey }: Sale): OrderHandle | undefined {
  try {
    const handle = JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') as OrderHandle;
    return handle.policyId ? handle : undefined;
  } catch {
    return undefined;
  }
}

/** Lets go of the saved order, so that the next save makes a new one. */
export function forgetOrder(sale: Sale): void {
  sale.lanes.watch.cancel();
  sale.idempotencyKey = newKey();
  rememberOrder(sale, undefined);
  sale.store.setState({ saved: undefined, refunded: undefined });
}
