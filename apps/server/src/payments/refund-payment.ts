import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { Job } from '../jobs/queue';
import { ledger } from '../ledger/tables';
import { payments, refunds, type Payment } from './tables';

export const sendRefund: Job<{ refundId: string }> = {
  name: 'send-refund',
  async run({ db, gateways, now }, { refundId }) {
    const { refunds: refund, payments: payment } = await one(
      db
        .select()
        .from(refunds)
        .innerJoin(payments, eq(payments.id, refunds.paymentId))
        .where(eq(refunds.id, refundId)),
    );
    if (refund.status === 'refunded') return;
    const done = await gateways[payment.gateway].refund({ ...refund, paidFen: payment.amountFen });
    if (!done) throw new Error(`The gateway has not finished refund ${refundId}.`);

    await db.transaction(async (tx) => {
      await tx
        .update(refunds)
        .set({ status: 'refunded', refundedAt: now() })
        .where(eq(refunds.id, refundId));
      await tx
        .insert(ledger)
        .values({
          cause: `refund:${refundId}`,
          fromAccount: `order:${refund.orderId}`,
          toAccount: `gateway:${payment.gateway}`,
          amountFen: refund.amountFen,
        })
        .onConflictDoNothing();
    });
  },
};

/** Gives back the whole of a payment that bought nothing. */
export async function refundPayment(context: Context, tx: Transaction, payment: Payment) {
  const refundId = randomId();
  await tx.insert(refunds).values({
    id: refundId,
    orderId: payment.orderId,
    orderRevision: payment.orderRevision,
    paymentId: payment.id,
    amountFen: payment.amountFen,
    reason: 'unwanted-payment',
    status: 'pending',
  });
  await context.queue.enqueue(tx, sendRefund, { refundId });
}
