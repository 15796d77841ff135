import type { getOrder, TravelOrder } from '@baodan/api-client';
import type { Traveller } from '@baodan/validators';
import type { Database } from '../database/open-database';
import type { Handler } from '../http/operation';
import { toYuan } from '../pricing/money';
import { price, toQuote } from '../pricing/price';
import { findPlan } from '../products/plans';
import { findOrder, insuredOf } from './find-order';
import type { Order, OrderInsured } from './tables';

export function personOn({
  name,
  idType,
  idNumber,
  birthDate,
  gender,
  details,
}: OrderInsured): Traveller {
  return { name, idType, idNumber, birthDate, gender, ...details };
}

/** A stored order in the form in which it was saved. */
export async function onWire(db: Database, order: Order): Promise<TravelOrder> {
  const salInsuredList = (await insuredOf(db, order)).map(personOn);
  return {
    salPolicy: {
      policyId: order.id,
      productCode: order.productCode,
      planCode: order.planCode,
      channelId: order.channelId ?? undefined,
      creator: order.sellerId,
      reference: order.reference ?? undefined,
      utm: order.utm,
      startDate: order.startDate,
      endDate: order.endDate,
      ...order.cover,
      ...order.referral,
      invoice: order.invoice ?? undefined,
      totalPremium: toYuan(order.totalFen),
      agreedMaterialIds: order.agreedDocumentIds,
    },
    salPolicyHolder: order.holder,
    salInsuredList,
  };
}

export const readOrder: Handler<typeof getOrder> = async (context, { policyId }, { language }) => {
  const order = await findOrder(context.db, policyId);
  const product = await context.catalogue.version(order.productVersion);
  const saved = await onWire(context.db, order);
  const priced = price(product, findPlan(product, order.planCode), order, saved.salInsuredList);
  return { status: order.status, quote: toQuote(priced, language), ...saved };
};
