import { blockers } from './blockers';
import { firstDraft, loadOffer } from './load-offer';
import { refreshPrices } from './quote';
import { rememberOrder } from './remembered-order';
import { FIRST_STEP, newKey, type Sale } from './sale';
import { saveOrder } from './save';
import { stepOf, stepsFor, type Step } from './steps';

export function goTo({ store }: Sale, step: Step): void {
  store.setState({ step, attempts: 0, failure: undefined });
}

/** Goes to the next step, or else shows what stands in the way. Entering payment saves the order. */
export function advance(sale: Sale): void {
  const { offer, draft, step, attempts, price, saving, language } = sale.store.getState();
  if (!offer || saving || price.loading) return;
  // The buyer changed language while the server was out of reach.
  if (offer.language !== language) loadOffer(sale);
  const steps = stepsFor(offer);
  const at = steps.indexOf(step);
  const blocked = blockers(draft, offer)
    .map(({ path }) => stepOf(path))
    .find((blockedStep) => steps.indexOf(blockedStep) <= at);
  const next = steps[at + 1];

  if (blocked) sale.store.setState({ step: blocked, attempts: attempts + 1 });
  else if (!price.quote) refreshPrices(sale);
  else if (next === 'pay') saveOrder(sale, price.quote);
  else if (next) goTo(sale, next);
}

export function startAgain(sale: Sale): void {
  const { offer } = sale.store.getState();
  sale.lanes.watch.cancel();
  sale.idempotencyKey = newKey();
  rememberOrder(sale.settings, undefined);
  sale.store.setState({ ...FIRST_STEP, ...(offer && { draft: firstDraft(offer) }) });
}
