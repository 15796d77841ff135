import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import { one } from '../../platform/database/one';
import type { Database, Transaction } from '../../platform/database/open-database';
import { randomId } from '../../platform/database/random-id';
import type { Job } from '../../platform/jobs/job';
import type { Localized } from '../../platform/localized';
import { sendMail } from '../../platform/messages/send';
import { toYuan } from '../../platform/money';
import { declineLetter, transferLetter, unwantedLetter } from '../../sales/letters/letters';
import { findOrder } from '../../sales/orders/find-order';
import { moveOrder } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import { tellOfDecline, tellOfRefund } from '../../sales/webhooks/setbacks';
import { bookPremium } from '../commission/book-line';
import type { Context } from '../context';
import { postNew } from '../ledger/post';
import type { Account } from '../ledger/tables';
import { gatewayOf } from './gateways/gateway';
import { GatewayError } from './gateways/gateway-error';
import { payments, refunds, type Payment, type Refund } from './tables';

/** Books a refund whose money has gone, if it is still in the state that it was read in. */
export async function bookRefund(
  context: Context,
  tx: Transaction,
  { id, status, orderId, amountFen, reason, policyId }: Refund,
  toAccount: Account,
): Promise<void> {
  const [isNews] = await tx
    .update(refunds)
    .set({ status: 'refunded', refundedAt: context.now() })
    .where(and(eq(refunds.id, id), eq(refunds.status, status)))
    .returning();
  if (!isNews) return;
  await postNew(tx, {
    cause: `refund:${id}`,
    fromAccount: `order:${orderId}`,
    toAccount,
    amountFen,
    createdAt: context.now(),
  });
  const told = {
    id,
    amount: toYuan(amountFen),
    toAccount: toAccount.startsWith('balance:'),
    reason: reason === 'endorsed' ? 'changed' : reason,
  } as const;
  const order = await findOrder(tx, orderId);
  await tellOfRefund(context, tx, order, told, policyId);
  if (reason !== 'unwanted-payment')
    await bookPremium(context, tx, order, `refund:${id}`, -amountFen);
}

const findRefund = (db: Database, refundId: string) =>
  one(
    db
      .select()
      .from(refunds)
      .innerJoin(payments, eq(payments.id, refunds.paymentId))
      .where(eq(refunds.id, refundId)),
  );

const NO_ANSWER = 'NO_ANSWER';

export const sendRefund: Job<Context, { refundId: string }> = {
  name: 'send-refund',
  partyOf: async (_, { refundId }, tx) => (await findRefund(tx, refundId)).payments.gateway ?? '',
  atOnce: 3,
  async run(context, { refundId }) {
    const { db } = context;
    const { refunds: refund, payments: payment } = await findRefund(db, refundId);
    if (refund.status !== 'pending' || !payment.gateway) return;
    const note = (trouble: string | undefined) =>
      db
        .update(refunds)
        .set({ trouble: trouble ?? null })
        .where(eq(refunds.id, refundId));
    // Noted first, so that a try that is cut off still counts as one.
    await note(refund.trouble ?? NO_ANSWER);
    const { status: outcome, code } = await gatewayOf(context, payment.gateway)
      .refund({ ...refund, paidFen: payment.amountFen, wasTried: refund.trouble !== null })
      .catch(async (error: unknown) => {
        await note(error instanceof GatewayError ? error.code : NO_ANSWER);
        throw error;
      });
    await note(outcome === 'refunded' ? undefined : (code ?? NO_ANSWER));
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
  policyId?: string,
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
        policyId,
        amountFen,
        reason,
        status: 'pending',
        createdAt: context.now(),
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
    .orderBy(desc(payments.paidAt), desc(payments.createdAt));
}

/** The payments that `fen` would go back to, each with its part. */
export async function sharesOfRefund(db: Database, orderIds: string[], fen: number) {
  let owed = fen;
  return (await paymentsKept(db, orderIds)).flatMap(({ payment, leftFen }) => {
    const share = Math.min(owed, leftFen);
    owed -= leftFen;
    return share > 0 ? { payment, fen: share } : [];
  });
}

/** Gives back up to `fen` of what was paid for these orders. */
export async function refundOrders(
  context: Context,
  tx: Transaction,
  orderIds: string[],
  reason: Refund['reason'],
  fen = Infinity,
  policyId?: string,
): Promise<void> {
  for (const share of await sharesOfRefund(tx, orderIds, fen))
    await refundPayment(context, tx, share.payment, reason, share.fen, policyId);
}

/** Ends a locked, paid order that cannot be insured, and tells its holder. */
export async function declinePaidOrder(
  context: Context,
  tx: Transaction,
  order: Order,
  reason: Localized | undefined,
): Promise<void> {
  const declined = await moveOrder(tx, order, 'refunded', { declineReason: reason ?? null });
  await tellOfDecline(context, tx, declined);
  await refundOrders(context, tx, [order.id], 'declined');
  await context.queue.enqueue(tx, sendMail, declineLetter(context, order));
}
