import { blockers } from './blockers';
import { followPrices } from './quote';
import { emit, type Sale, type SaleState } from './sale';

/** Personal data is never stored in the browser, so leaving the page would lose it. */
function hasUnsavedTyping({ draft, saved }: SaleState): boolean {
  const people = [draft.holder, ...draft.insured];
  return draft !== saved?.draft && people.some(({ name, idNumber }) => name || idNumber);
}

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
  const guard = (event: Event) => hasUnsavedTyping(sale.store.getState()) && event.preventDefault();
  addEventListener('beforeunload', guard);
  return () => {
    unsubscribe();
    removeEventListener('beforeunload', guard);
    for (const lane of Object.values(sale.lanes)) lane.cancel();
  };
}
