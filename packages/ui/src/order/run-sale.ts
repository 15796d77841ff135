import { isDomestic, withoutConsents } from './consent/id-data';
import { EMPTY_DRAFT, notingSpelt, type OrderDraft } from './draft';
import { hasPeopleRules, knownBlockers, loadPeopleRules } from './known-blockers';
import { watchIfSaved } from './load-offer';
import { startAgain } from './navigate';
import { changedParts, withPrefill, type Prefill } from './prefill';
import { followPrices, refreshPrices } from './quote';
import { claimStorage, isOfAnotherBooking, markOf } from './remembered-order';
import { emit, type Sale } from './sale';
import { countSteps } from './trail/count-steps';
import { followSale } from './trail/follow-sale';

/** What a buyer would mind typing again. */
export const typingIn = ({ holder, insured, cover: { premises = [] } }: OrderDraft) =>
  [
    ...[holder, ...insured].map(({ name, idNumber }) => name + idNumber),
    ...premises.map(({ address }) => address),
  ].join('');

/** Whether leaving the page would lose anything that the page did not give. */
export function hasUnsavedTyping({ store, prefill, keep }: Sale): boolean {
  const { draft, saved } = store.getState();
  return (
    !keep?.(true) &&
    draft !== saved?.draft &&
    typingIn(draft) !== typingIn(withPrefill(EMPTY_DRAFT, prefill))
  );
}

/** A draft is valid only by all of the rules, so this may have to wait for some. */
function tellOfChange(sale: Sale): void {
  const { draft, offer } = sale.store.getState();
  const tell = (valid: boolean) => emit(sale, { type: 'change', detail: { valid } });
  if (!offer || knownBlockers(draft, offer).length > 0) tell(false);
  else if (hasPeopleRules()) tell(true);
  else
    loadPeopleRules().then(
      () => tellOfChange(sale),
      () => tell(false),
    );
}

/** Keeps prices and the page up with the draft. Gives the function that stops all of a sale's work. */
export function runSale(sale: Sale, place: number): () => void {
  const freeStorage = claimStorage(sale, place);
  const unsubscribe = sale.store.subscribe((now, before) => {
    followSale(sale, now);
    countSteps(sale, now);
    sale.keep?.(false);
    if (now.offer && (!before.offer || now.step !== before.step))
      emit(sale, { type: 'step', detail: { step: now.step } });
    if (before.offer && now.draft.planCode !== before.draft.planCode)
      emit(sale, { type: 'plan', detail: { planCode: now.draft.planCode } });
    followPrices(sale, now, before);
    // A consent for a domestic trip says nothing of assistance abroad.
    if (
      isDomestic(before.draft) &&
      !isDomestic(now.draft) &&
      now.saved === before.saved &&
      now.offer?.product.dataUses?.includes('abroad')
    )
      sale.store.setState(({ draft }) => ({ draft: withoutConsents(draft) }));
    // On one page the forms stay open beside the pay button, which must not pay for what was there before.
    if (
      now.step === 'pay' &&
      now.draft !== before.draft &&
      JSON.stringify(now.draft) !== JSON.stringify(now.saved?.draft)
    ) {
      sale.store.setState({ step: 'details' });
      refreshPrices(sale);
    }
    if (now.offer && before.offer && now.draft !== before.draft) tellOfChange(sale);
  });
  const guard = (event: Event) => hasUnsavedTyping(sale) && event.preventDefault();
  // A page that waited behind the payment app may have been frozen, or have run out of tries.
  const keep = () => sale.keep?.(true);
  const resume = () => (document.hidden ? keep() : watchIfSaved(sale));
  // A sale that was stopped, by being taken out of the page, may have been saving or waiting.
  if (sale.store.getState().saving) sale.store.setState({ saving: false });
  watchIfSaved(sale);
  addEventListener('pagehide', keep);
  addEventListener('beforeunload', guard);
  addEventListener('visibilitychange', resume);
  return () => {
    keep();
    unsubscribe();
    freeStorage();
    removeEventListener('pagehide', keep);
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
  const { awaitedMark } = sale;
  const [was, is] = [sale.prefill, prefill].map((one) => typingIn(withPrefill(EMPTY_DRAFT, one)));
  // What was consented to for one booking's people does not hold for the next one's.
  const base = was && was !== is ? withoutConsents(draft) : draft;
  Object.assign(sale, { prefill, awaitedMark: undefined });
  if (awaitedMark === markOf(prefill) && awaitedMark !== undefined) return;
  if (awaitedMark !== undefined || (saved && isOfAnotherBooking(saved, prefill)))
    startAgain(sale, prefill);
  else if (offer && !saved)
    sale.store.setState({ draft: notingSpelt(withPrefill(base, changed, offer.rules), draft) });
  else sale.inherited &&= withPrefill(sale.inherited, changed);
}
