import { followSale } from '../trail/follow-sale';
import { blockers } from './blockers';
import { EMPTY_DRAFT, type OrderDraft } from './draft';
import { startAgain } from './navigate';
import { changedParts, withPrefill, type Prefill } from './prefill';
import { followPrices, refreshPrices } from './quote';
import { claimStorage, isOfAnotherBooking } from './remembered-order';
import { emit, type Sale } from './sale';
import { watchOrder } from './watch-order';

const namesIn = ({ holder, insured }: OrderDraft) =>
  [holder, ...insured].map(({ name, idNumber }) => name + idNumber).join('');

/** Personal data is never stored in the browser, so leaving the page would lose any that the page did not give. */
export function hasUnsavedTyping({ store, prefill }: Sale): boolean {
  const { draft, saved } = store.getState();
  return draft !== saved?.draft && namesIn(draft) !== namesIn(withPrefill(EMPTY_DRAFT, prefill));
}

/** Keeps prices and the page up with the draft. Gives the function that stops all of a sale's work. */
export function runSale(sale: Sale, place: number): () => void {
  const freeStorage = claimStorage(sale, place);
  const unsubscribe = sale.store.subscribe((now, before) => {
    followSale(sale, now);
    followPrices(sale, now, before);
    // On one page the forms stay open beside the pay button, which must not pay for what was there before.
    if (
      now.step === 'pay' &&
      now.draft !== before.draft &&
      JSON.stringify(now.draft) !== JSON.stringify(now.saved?.draft)
    ) {
      sale.store.setState({ step: 'details' });
      refreshPrices(sale);
    }
    if (now.offer && before.offer && now.draft !== before.draft) {
      emit(sale, {
        type: 'change',
        detail: { valid: blockers(now.draft, now.offer).length === 0 },
      });
    }
  });
  const guard = (event: Event) => hasUnsavedTyping(sale) && event.preventDefault();
  // A page that waited behind the payment app may have been frozen, or have run out of tries.
  const resume = () => document.hidden || watchOrder(sale);
  addEventListener('beforeunload', guard);
  addEventListener('visibilitychange', resume);
  return () => {
    unsubscribe();
    freeStorage();
    removeEventListener('beforeunload', guard);
    removeEventListener('visibilitychange', resume);
    for (const lane of Object.values(sale.lanes)) lane.cancel();
  };
}

/** Until the order is saved, a new prefill goes into the draft. */
export function givePrefill(sale: Sale, given: Prefill): void {
  // A copy, since the page may change its own in place and give it again.
  const prefill = JSON.parse(JSON.stringify(given)) as Prefill;
  const changed = changedParts(sale.prefill, prefill);
  const { offer, saved, draft } = sale.store.getState();
  if (Object.keys(changed).length === 0) return;
  sale.prefill = prefill;
  if (saved && isOfAnotherBooking(saved, prefill)) startAgain(sale, prefill);
  else if (offer && !saved)
    sale.store.setState({ draft: withPrefill(draft, changed, offer.rules) });
  else sale.inherited &&= withPrefill(sale.inherited, changed);
}
