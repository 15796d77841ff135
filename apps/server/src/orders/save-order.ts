import type { saveTravelOrder, TravelOrder } from '@baodan/api-client';
import { cleanHolder, cleanText, cleanTraveller, type Traveller } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { createHash } from 'node:crypto';
import { admitSale } from '../channels/admit-sale';
import type { Context } from '../context';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { tryUnderwriting } from '../insurers/underwrite';
import { toFen } from '../pricing/money';
import { price, toQuote, type Price } from '../pricing/price';
import { findPlan } from '../products/plans';
import { limitsOf } from '../products/rules';
import { checkOrder } from './check-order';
import { giveOrderToken, requireOrderToken } from './order-token';
import { wrongState } from './states';
import { createOrder, reviseOrder, type OrderTerms } from './store-order';

function requireSamePrice(totalPremium: number, priced: Price<Traveller>, language: Language) {
  if (toFen(totalPremium) === priced.totalFen) return;
  const quote = toQuote(priced, language);
  const params = { totalPremium: quote.totalPremium.toFixed(2) };
  throw new Refusal(
    'priceChanged',
    [{ path: 'salPolicy.totalPremium', code: 'premium.changed', severity: 'error', params }],
    { content: quote },
  );
}

function agreeTerms(context: Context, request: TravelOrder, language: Language): OrderTerms {
  const { salPolicy, salPolicyHolder, salInsuredList } = request;
  const product = context.catalogue.travelOnSale(salPolicy.productCode);
  const plan = findPlan(product, salPolicy.planCode, 'salPolicy.planCode');
  const limits = limitsOf(product, context.now());
  refuseIfAny(checkOrder(request, plan, limits));
  const priced = price(product, plan, salPolicy, salInsuredList.map(cleanTraveller));
  requireSamePrice(salPolicy.totalPremium, priced, language);
  return {
    people: priced.people,
    paysFirst: product.underwriting === 'after-payment',
    order: {
      productCode: salPolicy.productCode,
      productVersion: product.hash,
      planCode: plan.code,
      startDate: salPolicy.startDate,
      endDate: salPolicy.endDate,
      cover: { destinations: [...new Set(salPolicy.destinations)] },
      holder: { ...cleanHolder(salPolicyHolder), holderType: salPolicyHolder.holderType },
      agreedDocumentIds: limits.mandatoryMaterialIds,
      totalFen: priced.totalFen,
    },
  };
}

/** The body names the channel, so a key matches only for the same channel and body. */
function hashRequest(key: string | undefined, request: TravelOrder): string | null {
  if (!key) return null;
  return createHash('sha256')
    .update(JSON.stringify([key, request]))
    .digest('hex');
}

export const saveOrder: Handler<typeof saveTravelOrder> = async (context, request, caller) => {
  const { policyId, creator, reference = '', utm = {} } = request.salPolicy;
  if (policyId) requireOrderToken(context, policyId, caller);
  const through = await admitSale(context, { ...request.salPolicy, sellerId: creator }, caller);
  const terms = agreeTerms(context, request, caller.language);
  const id = policyId
    ? await reviseOrder(context, policyId, terms)
    : await createOrder(context, terms, {
        ...through,
        utm,
        reference: cleanText(reference) || null,
        requestHash: hashRequest(caller.idempotencyKey, request),
      });
  const order = await tryUnderwriting(context, id);
  if (order.status === 'declined') throw wrongState(order);
  giveOrderToken(context, id, caller);
  return id;
};
