import { and, eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Transaction } from '../database/open-database';
import type { Job } from '../jobs/queue';
import type { Order } from '../orders/tables';
import { payments, type Payment } from './tables';

export const closeAtGateway: Job<Pick<Payment, 'id' | 'gateway'>> = {
  name: 'close-payment',
  run: ({ gateways }, { id, gateway }) => gateways[gateway].close(id),
};

/** Ends the attempts under way on a locked order. One that is paid regardless is still settled. */
export async function closePayments(
  context: Context,
  tx: Transaction,
  order: Order,
): Promise<void> {
  const closed = await tx
    .update(payments)
    .set({ status: 'closed' })
    .where(and(eq(payments.orderId, order.id), eq(payments.status, 'pending')))
    .returning({ id: payments.id, gateway: payments.gateway });
  for (const payment of closed) await context.queue.enqueue(tx, closeAtGateway, payment);
}
