import type { saveTravelOrder, TravelOrder } from '@baodan/api-client';
import { cleanHolder, cleanText, cleanTraveller, type Traveller } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { createHash } from 'node:crypto';
import { admitSale } from '../channels/admit-sale';
import { requireStaff } from '../channels/staff';
import type { Context } from '../context';
import type { Caller, Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { tryUnderwriting } from '../insurers/underwrite';
import { checkOrderPayments } from '../payments/check-payment';
import { toFen } from '../pricing/money';
import { price, toQuote, type Price } from '../pricing/price';
import { findPlan } from '../products/plans';
import { limitsOf } from '../products/rules';
import { checkOrder } from './check-order';
import { giveOrderToken, requireOrderToken } from './order-token';
import { wrongState } from './states';
import { createOrder, insuredRows, reviseOrder, type OrderTerms, type Source } from './store-order';
import type { Order } from './tables';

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

function coverOf({ destinations, affirms, ...policy }: TravelOrder['salPolicy']): Order['cover'] {
  const text = (typed = '') => cleanText(typed) || undefined;
  return {
    destinations: [...new Set(destinations)],
    affirms,
    departureCity: text(policy.departureCity),
    visaCity: text(policy.visaCity),
    remarks: text(policy.remarks),
  };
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
    people: insuredRows(priced),
    paysFirst: product.underwriting === 'after-payment',
    order: {
      family: product.family,
      productCode: salPolicy.productCode,
      productVersion: product.hash,
      planCode: plan.code,
      startDate: salPolicy.startDate,
      endDate: salPolicy.endDate,
      cover: coverOf(salPolicy),
      invoice: salPolicy.invoice ?? null,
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

async function sourceOf(context: Context, request: TravelOrder, caller: Caller): Promise<Source> {
  const {
    creator,
    reference = '',
    utm = {},
    channelType,
    staffNo,
    hosted = false,
  } = request.salPolicy;
  const through = await admitSale(context, { ...request.salPolicy, sellerId: creator }, caller);
  const staff = staffNo ? await requireStaff(context.db, through.channelId, staffNo) : undefined;
  return {
    ...through,
    utm,
    referral: { channelType: channelType || undefined, staffNo: staff?.staffNo },
    isHosted: hosted,
    reference: cleanText(reference) || null,
    requestHash: hashRequest(caller.idempotencyKey, request),
  };
}

export const saveOrder: Handler<typeof saveTravelOrder> = async (context, request, caller) => {
  const { policyId = '' } = request.salPolicy;
  if (policyId) requireOrderToken(context, policyId, caller);
  const source = policyId ? undefined : await sourceOf(context, request, caller);
  const terms = agreeTerms(context, request, caller.language);
  // An order that turns out to be paid is better kept than changed and refunded.
  if (policyId) await checkOrderPayments(context, policyId);
  const id = source
    ? await createOrder(context, terms, source)
    : await reviseOrder(context, policyId, terms);
  const order = await tryUnderwriting(context, id);
  if (order.status === 'declined') throw wrongState(order);
  giveOrderToken(context, id, caller);
  return id;
};
