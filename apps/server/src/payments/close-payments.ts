import { and, eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Transaction } from '../database/open-database';
import type { Order } from '../orders/tables';
import { checkPayment } from './check-payment';
import { payments } from './tables';

/** Ends the attempts under way on a locked order. One that is paid regardless is still settled. */
export async function closePayments(
  { queue }: Context,
  tx: Transaction,
  order: Order,
): Promise<void> {
  const closed = await tx
    .update(payments)
    .set({ status: 'closed' })
    .where(and(eq(payments.orderId, order.id), eq(payments.status, 'pending')))
    .returning({ id: payments.id });
  for (const payment of closed) await queue.enqueue(tx, checkPayment, payment);
}
