import type { Sale } from '@baodan/ui/internal';
import { useSyncExternalStore } from 'react';

// Each element is a React root of its own, so a sale cannot reach the parts of an order by context.

const sales = new WeakMap<Element, Sale>();
const listeners = new Set<() => void>();

export const lastSaleOf = (element: Element) => sales.get(element);

export function shareSale(element: Element, sale: Sale): void {
  sales.set(element, sale);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The sale of an order element, once it has one. */
export const useSaleOf = (order: Element | undefined) =>
  useSyncExternalStore(subscribe, () => order && sales.get(order));
