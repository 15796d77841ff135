import { blockers } from './blockers';
import { followPrices } from './quote';
import { emit, type Sale } from './sale';

/** Keeps prices and the page up with the draft. Gives the function that stops all of a sale's work. */
export function runSale(sale: Sale): () => void {
  const unsubscribe = sale.store.subscribe((now, before) => {
    followPrices(sale, now, before);
    if (now.offer && before.offer && now.draft !== before.draft) {
      emit(sale, {
        type: 'change',
        detail: { valid: blockers(now.draft, now.offer).length === 0 },
      });
    }
  });
  return () => {
    unsubscribe();
    for (const lane of Object.values(sale.lanes)) lane.cancel();
  };
}
