import { and, eq, ne } from 'drizzle-orm';
import type { Context } from '../context';
import { ledger } from '../ledger/tables';
import { lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order } from '../orders/tables';
import { issuePolicy } from '../policies/issue-policy';
import { closePayments } from './close-payments';
import type { GatewayName, Receipt } from './gateways/gateway';
import { payDeadline } from './pay-deadline';
import { refundPayment } from './refund-payment';
import { payments, type Payment } from './tables';

const paysFor = (payment: Payment, order: Order, paidAt: Date) =>
  order.status === 'unpaid' &&
  order.revision === payment.orderRevision &&
  paidAt < payDeadline(order);

/** Books a payment once. It then either buys the policy or goes back to the payer. */
export async function settlePayment(context: Context, gateway: GatewayName, receipt: Receipt) {
  const { paymentId, paidAt } = receipt;
  await context.db.transaction(async (tx) => {
    const [payment] = await tx.select().from(payments).where(eq(payments.id, paymentId));
    if (payment?.gateway !== gateway) throw new Error(`There is no payment ${paymentId}.`);
    if (payment.amountFen !== receipt.amountFen) {
      throw new Error(`Payment ${paymentId} is for another amount.`);
    }
    const order = await lockOrder(tx, payment.orderId);
    const [isNews] = await tx
      .update(payments)
      .set({ status: 'paid', paidAt, gatewayTradeNo: receipt.tradeNo })
      .where(and(eq(payments.id, paymentId), ne(payments.status, 'paid')))
      .returning({ id: payments.id });
    if (!isNews) return;

    await tx.insert(ledger).values({
      cause: `payment:${paymentId}`,
      fromAccount: `gateway:${gateway}`,
      toAccount: `order:${order.id}`,
      amountFen: payment.amountFen,
    });
    if (!paysFor(payment, order, paidAt)) return refundPayment(context, tx, payment);
    await moveOrder(tx, order, 'paid', { paidAt });
    await closePayments(context, tx, order);
    await context.queue.enqueue(tx, issuePolicy, { orderId: order.id });
  });
}
