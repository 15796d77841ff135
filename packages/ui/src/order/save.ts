import {
  ApiError,
  RETURN_CODE,
  saveOrder as saveAnyOrder,
  saveTravelOrder,
  type Quote,
} from '@baodan/api-client';
import { loadOffer } from './load-offer';
import { markOf, rememberOrder } from './remembered-order';
import { emit, report, type Sale, type SaleState } from './sale';
import { stoppedAt } from './steps';
import { watchOrder } from './watch-order';
import { toBlocker, toOrderBody } from './wire';

function afterRefusal(sale: Sale, error: unknown): Partial<SaleState> {
  const failure = report(sale, error);
  if (!(error instanceof ApiError)) return { failure };
  if (error.returnCode === RETURN_CODE.priceChanged) {
    const { totalPremium, lines } = error.content as Quote;
    return { failure, price: { quote: { totalPremium, lines } } };
  }
  // The order was paid while it was being edited.
  if (error.returnCode === RETURN_CODE.wrongState) watchOrder(sale);
  const refused = error.problems.map(toBlocker);
  if (!refused[0]) return { failure };
  // The checkout ran the same rules, so they or the date have changed since it loaded them.
  loadOffer(sale);
  return { refused, ...stoppedAt(sale, refused[0].path) };
}

/** Saves the draft at the price that the buyer sees, and goes on to payment. */
export function saveOrder(sale: Sale, quote: Quote): void {
  const { store, client, settings, idempotencyKey } = sale;
  const { draft, saved, language, offer } = store.getState();
  const wanted = sale.isPaged ? undefined : { path: 'payment' };
  const toPayment = {
    step: 'pay',
    attempts: 0,
    failure: undefined,
    saving: false,
    wanted,
  } as const;
  if (saved && !saved.isDraft && JSON.stringify(saved.draft) === JSON.stringify(draft)) {
    return store.setState({ ...toPayment, draft: saved.draft, price: { quote: saved.quote } });
  }

  const body = toOrderBody(
    draft,
    settings,
    {
      policyId: saved?.policyId,
      hosted: sale.opening?.isHosted,
      ...quote,
    },
    offer?.rules,
  );
  const call = offer?.rules.family === 'travel' ? saveTravelOrder : saveAnyOrder;
  const options = { language, idempotencyKey, orderToken: saved?.orderToken };
  store.setState({ saving: true, failure: undefined, refused: [] });
  sale.lanes.save.run(
    (signal) => client.send(call, body, { ...options, signal }),
    ({ content: policyId, orderToken }) => {
      rememberOrder(sale, { policyId, orderToken, prefillMark: markOf(sale.prefill) });
      sale.lanes.quote.cancel();
      store.setState({
        ...toPayment,
        draft,
        price: { quote },
        saved: { policyId, orderToken, draft, quote },
      });
      emit(sale, { type: 'submit', detail: { policyId, reference: settings.reference } });
    },
    (error) => store.setState({ saving: false, ...afterRefusal(sale, error) }),
  );
}
