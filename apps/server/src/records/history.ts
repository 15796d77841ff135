import type { HistoryEntry } from '@baodan/api-client';
import { and, eq, inArray } from 'drizzle-orm';
import type { Database } from '../database/open-database';
import { files } from '../files/tables';
import { invoices } from '../invoices/tables';
import { orderFiles, orders, type Order } from '../orders/tables';
import { payments, refunds } from '../payments/tables';
import { policies } from '../policies/tables';
import { toYuan } from '../pricing/money';

type Moment = [at: Date | null, event: HistoryEntry['event'], fen?: number, about?: string];

/** Read off the order's own rows and those of its policies, so that it cannot disagree with them. */
export async function historyOf(db: Database, order: Order): Promise<HistoryEntry[]> {
  const own = await db.select().from(policies).where(eq(policies.orderId, order.id));
  const policyIds = own.map(({ id }) => id);
  const endorsements = await db
    .select({ id: orders.id, paidAt: orders.paidAt })
    .from(orders)
    .where(and(inArray(orders.endorsedPolicyId, policyIds), eq(orders.status, 'issued')));
  const orderIds = [order.id, ...endorsements.map(({ id }) => id)];
  const uploads = await db
    .select({ at: orderFiles.createdAt, name: files.name })
    .from(orderFiles)
    .innerJoin(files, eq(files.id, orderFiles.fileId))
    .where(eq(orderFiles.orderId, order.id));
  const paid = await db
    .select()
    .from(payments)
    .where(and(inArray(payments.orderId, orderIds), eq(payments.status, 'paid')));
  const refunded = await db.select().from(refunds).where(inArray(refunds.orderId, orderIds));
  const invoiced = await db.select().from(invoices).where(inArray(invoices.policyId, policyIds));

  const moments: Moment[] = [
    [order.createdAt, 'created'],
    ...uploads.map(({ at, name }): Moment => [at, 'uploaded', undefined, name]),
    [order.kind === 'new' ? order.underwrittenAt : null, 'underwritten'],
    ...paid.map(({ paidAt, amountFen }): Moment => [paidAt, 'paid', amountFen]),
    [own[0]?.issuedAt ?? null, 'issued'],
    ...endorsements.map(({ id, paidAt }): Moment => [paidAt, 'endorsed', undefined, id]),
    ...invoiced.flatMap(({ createdAt, reversedAt, amountFen }): Moment[] => [
      [createdAt, 'invoiced', amountFen],
      [reversedAt, 'reversed', amountFen],
    ]),
    ...own.flatMap(({ claimedAt, cancelledAt }): Moment[] => [
      [claimedAt, 'claimed'],
      [cancelledAt, 'cancelled'],
    ]),
    ...refunded.map(({ refundedAt, createdAt, amountFen }): Moment => [
      refundedAt ?? createdAt,
      refundedAt ? 'refunded' : 'refunding',
      amountFen,
    ]),
  ];
  return moments
    .flatMap(([at, event, fen, about]) =>
      at ? { at: at.toISOString(), event, amount: fen && toYuan(fen), about } : [],
    )
    .sort((one, other) => one.at.localeCompare(other.at));
}
