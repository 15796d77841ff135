import type { getOrder } from '@baodan/api-client';
import type { Handler } from '../http/operation';
import { toYuan } from '../pricing/money';
import { price, toQuote } from '../pricing/price';
import { findPlan } from '../products/plans';
import { findOrder, insuredOf } from './find-order';

export const readOrder: Handler<typeof getOrder> = async (context, { policyId }, { language }) => {
  const order = await findOrder(context.db, policyId);
  const product = await context.catalogue.version(order.productVersion);
  const salInsuredList = (await insuredOf(context.db, order)).map(
    ({ name, idType, idNumber, birthDate, gender, details }) => ({
      name,
      idType,
      idNumber,
      birthDate,
      gender,
      ...details,
    }),
  );
  const priced = price(product, findPlan(product, order.planCode), order, salInsuredList);
  return {
    status: order.status,
    quote: toQuote(priced, language),
    salPolicy: {
      policyId,
      productCode: order.productCode,
      planCode: order.planCode,
      channelId: order.channelId ?? undefined,
      creator: order.sellerId,
      reference: order.reference ?? undefined,
      utm: order.utm,
      startDate: order.startDate,
      endDate: order.endDate,
      destinations: order.cover.destinations,
      totalPremium: toYuan(order.totalFen),
      agreedMaterialIds: order.agreedDocumentIds,
    },
    salPolicyHolder: order.holder,
    salInsuredList,
  };
};
