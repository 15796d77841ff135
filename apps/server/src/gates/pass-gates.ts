import type { acknowledgeRisk, checkRepeatCover, checkRisk, Flag } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import { noteFact } from '../evidence/trail';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import { findOrder, lockOrder } from '../orders/find-order';
import { orders, type Gate } from '../orders/tables';
import { toHtml } from '../products/documents';
import type { Product } from '../products/read-folder';
import { withFacts } from '../products/tabs';
import { repeatedIn } from './repeat-cover';

const flag = (isSet: boolean): Flag => (isSet ? '1' : '0');

const noticeOf = (context: Context, product: Product, language: Language) =>
  product.risk && withFacts(context, product, inLanguage(product.risk.notice, language), language);

async function pass(db: Database, orderId: string, gate: Gate): Promise<void> {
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
  const notice = noticeOf(context, product, language);
  return {
    riskIntegralFlag: flag(isHighRisk),
    riskNotifyFlag: flag(openGates.includes('risk-notice')),
    riskUploadFlag: flag(openGates.includes('stamp')),
    repeatFlag: flag(openGates.includes('repeat')),
    notice: notice && toHtml(notice),
  };
};

export const acknowledge: Handler<typeof acknowledgeRisk> = async (context, key, caller) => {
  await context.db.transaction(async (tx) => {
    const { id, openGates, productVersion } = await lockOrder(tx, key.policyId);
    if (!openGates.includes('risk-notice')) return;
    const product = await context.catalogue.version(productVersion, tx);
    await pass(tx, id, 'risk-notice');
    const words = noticeOf(context, product, caller.language) ?? '';
    await noteFact(context, tx, id, { kind: 'acknowledged', words });
  });
  return describeRisk(context, key, caller);
};

export const describeRepeats: Handler<typeof checkRepeatCover> = async (
  context,
  { policyId, confirm },
) => {
  const order = await findOrder(context.db, policyId);
  if (confirm) await pass(context.db, policyId, 'repeat');
  return {
    repeated: await repeatedIn(
      context.db,
      await context.catalogue.version(order.productVersion),
      order,
    ),
  };
};
