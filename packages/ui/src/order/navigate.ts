import { newTrail } from '../trail/follow-sale';
import { blockers, type Blocker } from './blockers';
import { handoverUrl } from './hosted';
import { firstDraft, loadOffer } from './load-offer';
import { withPrefill, type Prefill } from './prefill';
import { refreshPrices } from './quote';
import { forgetOrder } from './remembered-order';
import { firstState, type Sale } from './sale';
import { saveOrder } from './save';
import { stepOf, stepsFor, stoppedAt, type Step } from './steps';

export function goTo({ store }: Sale, step: Step): void {
  store.setState({ step, attempts: 0, failure: undefined });
}

/** Goes to the next step, or else shows what stands in the way. Entering payment saves the order. */
export function advance(sale: Sale): void {
  const { offer, draft, step, price, saving, language } = sale.store.getState();
  if (!offer || saving || price.loading) return;
  // The buyer changed language while the server was out of reach.
  if (offer.language !== language) loadOffer(sale);
  const steps: Step[] = sale.isPaged ? stepsFor(offer) : ['details', 'pay'];
  const at = steps.indexOf(step);
  const found = blockers(draft, offer).filter(
    ({ path }) => !sale.isPaged || steps.indexOf(stepOf(path, offer)) <= at,
  );
  // On one page the documents come last, since it takes a dialog to show them.
  const isFirst = ({ path }: Blocker) =>
    sale.isPaged ? stepOf(path, offer) === 'plan' : stepOf(path, offer) !== 'notices';
  const blocker = found.find(isFirst) ?? found[0];
  const next = steps[at + 1];

  if (blocker) sale.store.setState(stoppedAt(sale, blocker.path));
  else if (!price.quote) refreshPrices(sale);
  else if (sale.settings.mode === 'hosted')
    location.assign(handoverUrl(sale.settings, sale.store.getState(), offer));
  else if (next === 'pay') saveOrder(sale, price.quote);
  else if (next) goTo(sale, next);
}

export function startAgain(sale: Sale, prefill: Prefill = {}): void {
  const { offer } = sale.store.getState();
  forgetOrder(sale);
  sale.trail = newTrail();
  sale.store.setState({
    ...firstState(sale.isPaged),
    ...(offer && { draft: withPrefill(firstDraft(offer), prefill, offer.rules) }),
  });
}

/** Starts a new order from the details of one that was refunded. */
export function tryAgain(sale: Sale): void {
  forgetOrder(sale);
  goTo(sale, 'details');
  refreshPrices(sale);
}
