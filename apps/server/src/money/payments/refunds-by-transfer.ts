import { and, asc, eq, ne, lte, type SQL } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { refused } from '../../platform/http/refusal';
import { policyNoOf } from '../../sales/cover/policy-no-of';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { bookRefund } from './refund-payment';
import { refunds, type Refund, payments } from './tables';

/** To a card a refund may take three days, but most take seconds. */
const SLOW_MS = 24 * 3_600_000;

const refundsWhere = (db: Database, condition: SQL | undefined, most: number) =>
  db
    .select({
      refund: refunds,
      orderNo: orders.orderNo,
      policyNo: policyNoOf(refunds.policyId),
      holder: orders.holder,
      account: orders.refundAccount,
      gateway: payments.gateway,
      tradeNo: payments.gatewayTradeNo,
    })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(condition)
    .orderBy(asc(refunds.createdAt))
    .limit(most);

/** The refunds that a gateway has refused, oldest first, each with whom to pay. */
export const refundsToTransfer = (db: Database, most: number) =>
  refundsWhere(db, eq(refunds.status, 'awaiting-transfer'), most);

/** Those that a gateway has neither made nor refused in a day. It is still being asked, so they cannot be paid by transfer. */
export const slowRefunds = ({ db, now }: Context, most: number) =>
  refundsWhere(
    db,
    and(eq(refunds.status, 'pending'), lte(refunds.createdAt, new Date(now().getTime() - SLOW_MS))),
    most,
  );

export function bookTransfer(context: Context, id: string, reference: string): Promise<Refund> {
  return context.db.transaction(async (tx) => {
    if (await tx.$count(refunds, and(eq(refunds.bankReference, reference), ne(refunds.id, id))))
      throw refused(
        `转账 ${reference} 已用于另一笔退款`,
        `The transfer ${reference} settled another refund.`,
      );
    const [refund] = await tx
      .update(refunds)
      .set({ bankReference: reference })
      .where(eq(refunds.id, id))
      .returning();
    if (refund?.status !== 'awaiting-transfer')
      throw refused('这笔退款不在等待转账', `No refund ${id} waits for a transfer.`);
    await bookRefund(context, tx, refund, 'bank');
    return refund;
  });
}
