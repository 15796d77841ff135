import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { applyFor } from '../insurers/connections';
import { ASK_AGAIN_SECONDS } from '../insurers/underwrite';
import type { Job } from '../jobs/queue';
import { findOrder, lockOrder } from '../orders/find-order';
import { orders, type Order } from '../orders/tables';
import { declinePaidOrder } from '../payments/refund-payment';
import { storePolicy } from './store-policy';

async function askInsurer(context: Context, order: Order) {
  const [insurer, application] = await applyFor(context, order);
  if (!order.underwrittenAt) {
    const answer = await insurer.underwrite(context, application);
    if (answer.status !== 'accepted') return answer;
    // From here on a policy may exist, and only the answer about issuing can say that none does.
    await context.db
      .update(orders)
      .set({ underwrittenAt: context.now() })
      .where(eq(orders.id, order.id));
  }
  return insurer.issue(context, application);
}

/** Ends a paid order in a policy or a refund. Silence from the insurer is neither: the job fails, and asks again. */
export const issuePolicy: Job<{ orderId: string }> = {
  name: 'issue-policy',
  atOnce: 3,
  async run(context, { orderId }) {
    const order = await findOrder(context.db, orderId);
    if (order.status !== 'paid' || !order.paidAt) return;
    const answer = await askInsurer(context, order);
    if (answer.status === 'issued')
      return storePolicy(context, order, order.paidAt, answer.policyNo);

    await context.db.transaction(async (tx) => {
      const locked = await lockOrder(tx, orderId);
      if (locked.status !== 'paid') return;
      if (answer.status === 'declined') await declinePaidOrder(context, tx, locked, answer.reason);
      else await context.queue.enqueue(tx, issuePolicy, { orderId }, ASK_AGAIN_SECONDS);
    });
  },
};
