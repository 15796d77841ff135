import { and, eq, ne, sql } from 'drizzle-orm';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { Transaction } from '../../platform/database/open-database';
import { prepared } from '../../platform/database/prepared';
import { inBoth } from '../../platform/localized';
import { claimCover } from '../../sales/cover/other-cover';
import { noteFact } from '../../sales/evidence/trail';
import { lockOrder } from '../../sales/orders/find-order';
import { moveOrder, payDeadline } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import { bookPremium } from '../commission/book-line';
import type { Context } from '../context';
import { postNew } from '../ledger/post';
import { closePayments } from './close-payments';
import type { Receipt } from './gateways/gateway';
import { ISSUE_POLICY } from './jobs';
import { declinePaidOrder, refundUnwanted } from './refund-payment';
import { payments, type Payment } from './tables';

/** Books the money of a payment on its locked order. It then either buys the policy or goes back to the payer. */
export async function bookPayment(
  context: Context,
  tx: Transaction,
  order: Order,
  payment: Payment,
  paidAt: Date,
): Promise<void> {
  const { id, account: fromAccount, amountFen, orderRevision } = payment;
  await postNew(tx, {
    cause: `payment:${id}`,
    fromAccount,
    toAccount: `order:${order.id}`,
    amountFen,
    createdAt: context.now(),
  });
  const isWanted =
    order.status === 'unpaid' && order.revision === orderRevision && paidAt < payDeadline(order);
  if (!isWanted) return refundUnwanted(context, tx, order, payment);

  const paid = await moveOrder(tx, order, 'paid', { paidAt });
  await bookPremium(context, tx, paid, `payment:${id}`, amountFen);
  await noteFact(context, tx, order.id, { kind: 'paid', totalFen: amountFen });
  await closePayments(context, tx, order);
  const [clash] = await claimCover(
    tx,
    await context.catalogue.version(order.productVersion, tx),
    paid,
  );
  if (clash) await declinePaidOrder(context, tx, paid, inBoth(clash));
  else await context.queue.enqueue(tx, ISSUE_POLICY, { orderId: order.id });
}

const byId = prepared((db) =>
  db
    .select()
    .from(payments)
    .where(eq(payments.id, sql.placeholder('id'))),
);

/** Takes a gateway's word for a payment, once, however often and in whatever order it comes. */
export async function settlePayment(
  context: Context,
  gateway: GatewayName,
  receipt: Receipt,
): Promise<void> {
  const { paymentId, paidAt } = receipt;
  await context.db.transaction(async (tx) => {
    const [payment] = await byId(tx, { id: paymentId });
    if (payment?.gateway !== gateway) throw new Error(`There is no payment ${paymentId}.`);
    if (payment.amountFen !== receipt.amountFen)
      throw new Error(`Payment ${paymentId} is for another amount.`);
    const order = await lockOrder(tx, payment.orderId);
    const [isNews] = await tx
      .update(payments)
      .set({ status: 'paid', paidAt, gatewayTradeNo: receipt.tradeNo, askAt: null })
      .where(and(eq(payments.id, paymentId), ne(payments.status, 'paid')))
      .returning({ id: payments.id });
    if (isNews) await bookPayment(context, tx, order, payment, paidAt);
  });
}
