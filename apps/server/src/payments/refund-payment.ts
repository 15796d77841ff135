import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Database, Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { Job } from '../jobs/queue';
import { ledger, type Account } from '../ledger/tables';
import type { Localized } from '../localized';
import { declineLetter, transferLetter, unwantedLetter } from '../messages/letters';
import { sendMail } from '../messages/send';
import { findOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order } from '../orders/tables';
import { gatewayOf } from './check-payment';
import { payments, refunds, type Payment, type Refund } from './tables';

/** Books a refund whose money has gone, if it is still in the state that it was read in. */
export async function bookRefund(
  { now }: Context,
  tx: Transaction,
  { id, status, orderId, amountFen }: Refund,
  toAccount: Account,
): Promise<void> {
  const [isNews] = await tx
    .update(refunds)
    .set({ status: 'refunded', refundedAt: now() })
    .where(and(eq(refunds.id, id), eq(refunds.status, status)))
    .returning();
  if (isNews)
    await tx
      .insert(ledger)
      .values({ cause: `refund:${id}`, fromAccount: `order:${orderId}`, toAccount, amountFen });
}

export const sendRefund: Job<{ refundId: string }> = {
  name: 'send-refund',
  async run(context, { refundId }) {
    const { db } = context;
    const { refunds: refund, payments: payment } = await one(
      db
        .select()
        .from(refunds)
        .innerJoin(payments, eq(payments.id, refunds.paymentId))
        .where(eq(refunds.id, refundId)),
    );
    if (refund.status !== 'pending' || !payment.gateway) return;
    const outcome = await gatewayOf(context, payment.gateway).refund({
      ...refund,
      paidFen: payment.amountFen,
    });
    if (outcome === 'pending') throw new Error(`The gateway has not finished refund ${refundId}.`);
    if (outcome === 'refunded')
      return db.transaction((tx) => bookRefund(context, tx, refund, payment.account));
    await db.transaction(async (tx) => {
      const [isNews] = await tx
        .update(refunds)
        .set({ status: 'awaiting-transfer' })
        .where(and(eq(refunds.id, refundId), eq(refunds.status, 'pending')))
        .returning();
      if (isNews)
        await context.queue.enqueue(
          tx,
          sendMail,
          transferLetter(context, await findOrder(tx, refund.orderId), refund.amountFen),
        );
    });
    context.log.warn({ refundId }, 'A gateway refused a refund. See: baodan refunds list');
  },
};

/** Gives a payment back to where it came from, in whole unless told otherwise. */
async function refundPayment(
  context: Context,
  tx: Transaction,
  payment: Payment,
  reason: Refund['reason'],
  amountFen = payment.amountFen,
): Promise<void> {
  const { id: paymentId, orderId, orderRevision } = payment;
  const refund = await one(
    tx
      .insert(refunds)
      .values({
        id: randomId(),
        orderId,
        orderRevision,
        paymentId,
        amountFen,
        reason,
        status: 'pending',
      })
      .returning(),
  );
  if (payment.gateway) await context.queue.enqueue(tx, sendRefund, { refundId: refund.id });
  else await bookRefund(context, tx, refund, payment.account);
}

export async function refundUnwanted(
  context: Context,
  tx: Transaction,
  order: Order,
  payment: Payment,
): Promise<void> {
  await refundPayment(context, tx, payment, 'unwanted-payment');
  await context.queue.enqueue(tx, sendMail, unwantedLetter(context, order, payment.amountFen));
}

/** The payments of these orders that have not all gone back, newest first, each with what is left of it. */
export async function paymentsKept(
  db: Database,
  orderIds: string[],
): Promise<{ payment: Payment; leftFen: number }[]> {
  const leftFen = sql`${payments.amountFen} - coalesce(sum(${refunds.amountFen}), 0)`.mapWith(
    Number,
  );
  return db
    .select({ payment: payments, leftFen })
    .from(payments)
    .leftJoin(refunds, eq(refunds.paymentId, payments.id))
    .where(and(inArray(payments.orderId, orderIds), eq(payments.status, 'paid')))
    .groupBy(payments.id)
    .having(gt(leftFen, 0))
    .orderBy(desc(payments.paidAt));
}

/** Gives back up to `fen` of what was paid for these orders. */
export async function refundOrders(
  context: Context,
  tx: Transaction,
  orderIds: string[],
  reason: Refund['reason'],
  fen = Infinity,
): Promise<void> {
  let owed = fen;
  for (const { payment, leftFen } of await paymentsKept(tx, orderIds)) {
    if (owed > 0) await refundPayment(context, tx, payment, reason, Math.min(owed, leftFen));
    owed -= leftFen;
  }
}

/** Ends a locked, paid order that cannot be insured, and tells its holder. */
export async function declinePaidOrder(
  context: Context,
  tx: Transaction,
  order: Order,
  reason: Localized | undefined,
): Promise<void> {
  await moveOrder(tx, order, 'refunded', { declineReason: reason ?? null });
  await refundOrders(context, tx, [order.id], 'declined');
  await context.queue.enqueue(tx, sendMail, declineLetter(context, order));
}
