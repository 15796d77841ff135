import type { acknowledgeRisk, checkRepeatCover, checkRisk, Flag } from '@baodan/api-client';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../context';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import { findOrder } from '../orders/find-order';
import { orders, type Gate } from '../orders/tables';
import { toHtml } from '../products/documents';
import { withFacts } from '../products/tabs';
import { repeatedIn } from './repeat-cover';

const flag = (isSet: boolean): Flag => (isSet ? '1' : '0');

async function pass({ db }: Context, orderId: string, gate: Gate): Promise<void> {
  await db
    .update(orders)
    .set({ openGates: sql`array_remove(${orders.openGates}, ${gate})` })
    .where(eq(orders.id, orderId));
}

export const describeRisk: Handler<typeof checkRisk> = async (
  context,
  { policyId },
  { language },
) => {
  const { isHighRisk, openGates, productVersion } = await findOrder(context.db, policyId);
  const product = await context.catalogue.version(productVersion);
  return {
    riskIntegralFlag: flag(isHighRisk),
    riskNotifyFlag: flag(openGates.includes('risk-notice')),
    riskUploadFlag: flag(openGates.includes('stamp')),
    repeatFlag: flag(openGates.includes('repeat')),
    notice:
      product.risk &&
      toHtml(withFacts(context, product, inLanguage(product.risk.notice, language), language)),
  };
};

export const acknowledge: Handler<typeof acknowledgeRisk> = async (context, key, caller) => {
  await pass(context, key.policyId, 'risk-notice');
  return describeRisk(context, key, caller);
};

export const describeRepeats: Handler<typeof checkRepeatCover> = async (
  context,
  { policyId, confirm },
) => {
  const order = await findOrder(context.db, policyId);
  if (confirm) await pass(context, policyId, 'repeat');
  return {
    repeated: await repeatedIn(
      context.db,
      await context.catalogue.version(order.productVersion),
      order,
    ),
  };
};
