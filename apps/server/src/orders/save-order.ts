import type { inspectOrder, OrderBody, saveOrder as call } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import type { Context } from '../context';
import type { Caller, Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { tryUnderwriting } from '../insurers/underwrite';
import { anyViewerOf } from '../logins/tokens';
import { checkOrderPayments } from '../payments/check-payment';
import { toFen } from '../pricing/money';
import { toQuote, type Price } from '../pricing/price';
import { giveOrderToken, requireOrderToken } from './order-token';
import { sourceOf } from './source';
import { wrongState } from './states';
import { createOrder, reviseOrder } from './store-order';
import { agreeTerms, type OrderTerms } from './terms';

function requireSamePrice(totalPremium: number, priced: Price, language: Language) {
  if (toFen(totalPremium) === priced.totalFen) return;
  const quote = toQuote(priced, language);
  const params = { totalPremium: quote.totalPremium.toFixed(2) };
  throw new Refusal(
    'priceChanged',
    [{ path: 'salPolicy.totalPremium', code: 'premium.changed', severity: 'error', params }],
    { content: quote },
  );
}

/** Admits a request, as a new order or as a change to one. Gives the function that stores it, and hands over its token. */
export async function admitOrder(context: Context, request: OrderBody, caller: Caller) {
  const { policyId = '' } = request.salPolicy;
  if (policyId) requireOrderToken(context, policyId, caller);
  const source = policyId ? undefined : await sourceOf(context, request, caller);
  return async (given: OrderTerms) => {
    const terms = {
      ...given,
      savedBy: caller.authorization ? await anyViewerOf(context, caller) : undefined,
    };
    // An order that turns out to be paid is better kept than changed and refunded.
    if (policyId) await checkOrderPayments(context, policyId);
    const id = source
      ? await createOrder(context, terms, source)
      : await reviseOrder(context, policyId, terms);
    const order = await tryUnderwriting(context, id);
    if (order.status === 'declined') throw wrongState(order);
    giveOrderToken(context, id, caller);
    return order;
  };
}

export const saveOrder: Handler<typeof call> = async (context, request, caller) => {
  const store = await admitOrder(context, request, caller);
  const terms = await agreeTerms(context, request);
  requireSamePrice(request.salPolicy.totalPremium, terms.priced, caller.language);
  return (await store(terms)).id;
};

export const inspect: Handler<typeof inspectOrder> = async (context, request, caller) => {
  await admitOrder(context, request, caller);
  return toQuote((await agreeTerms(context, request)).priced, caller.language);
};
