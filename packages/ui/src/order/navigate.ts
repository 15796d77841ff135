import type { Quote } from '@baodan/api-client';
import { loadCode } from '../controls/lazy-part';
import type { Blocker } from './choice-blockers';
import { hasPeopleRules, knownBlockers } from './known-blockers';
import { firstDraft, loadOffer } from './load-offer';
import { withPrefill, type Prefill } from './prefill';
import { refreshPrices } from './quote';
import { forgetOrder } from './remembered-order';
import { firstState, report, type Sale } from './sale';
import type { Step } from './sale-state';
import { stepOf, stepsFor, stoppedAt } from './steps';
import { newTrail } from './trail/sale-trail';

export function goTo({ store }: Sale, step: Step): void {
  store.setState({ step, attempts: 0, failure: undefined });
}

/** The code for it comes with the later steps. */
function placeOrder(sale: Sale, quote: Quote): void {
  sale.store.setState({ saving: true });
  sale.lanes.save.run(
    () => loadCode(() => import('./save')),
    ({ saveOrder }) => saveOrder(sale, quote),
    (error) => sale.store.setState({ saving: false, failure: report(sale, error) }),
  );
}

/** Goes to the next step, or else shows what stands in the way. Entering payment saves the order. */
export function advance(sale: Sale): void {
  const { offer, draft, step, price, saving, language } = sale.store.getState();
  if (!offer || saving || price.loading) return;
  // The step is still on its way, and says so.
  if (step === 'details' && !hasPeopleRules()) return;
  // The buyer changed language while the server was out of reach.
  if (offer.language !== language) loadOffer(sale);
  const steps: Step[] = sale.isPaged ? stepsFor(offer) : ['details', 'pay'];
  const at = steps.indexOf(step);
  const found = knownBlockers(draft, offer).filter(({ path }) =>
    sale.isPaged
      ? steps.indexOf(stepOf(path, offer)) <= at
      : !sale.handOver || /^(?:cover|planCode)/.test(path),
  );
  // On one page the documents come last, since it takes a dialog to show them.
  const isFirst = ({ path }: Blocker) =>
    sale.isPaged ? stepOf(path, offer) === 'plan' : stepOf(path, offer) !== 'notices';
  const blocker = found.find(isFirst) ?? found[0];
  const next = steps[at + 1];

  if (blocker) sale.store.setState(stoppedAt(sale, blocker.path));
  // Someone whose age leaves it with no price is put right on a later step.
  else if (!price.quote && (price.failure || (next === 'pay' && !sale.handOver)))
    refreshPrices(sale);
  else if (sale.handOver) sale.handOver(offer);
  else if (next === 'pay' && price.quote) placeOrder(sale, price.quote);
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

/** Puts back what was typed here, over the order as it was changed elsewhere. Nothing is saved yet. */
export function takeBack({ store }: Sale): void {
  const { setAside: draft } = store.getState();
  if (draft) store.setState({ draft, setAside: undefined, failure: undefined });
}
