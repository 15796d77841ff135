import { eq, or } from 'drizzle-orm';
import type { Database } from '../database/open-database';
import { orders } from '../orders/tables';
import { paymentsKept } from '../payments/refund-payment';
import type { Policy } from './tables';

/** The order that bought a policy, and its endorsements. */
export async function orderIdsOf(db: Database, { id, orderId }: Policy): Promise<string[]> {
  const found = await db
    .select({ id: orders.id })
    .from(orders)
    .where(or(eq(orders.id, orderId), eq(orders.endorsedPolicyId, id)));
  return found.map((order) => order.id);
}

/** The fen that were paid for a policy and have not been given back. */
export async function premiumKept(db: Database, policy: Policy): Promise<number> {
  const kept = await paymentsKept(db, await orderIdsOf(db, policy));
  return kept.reduce((sum, { leftFen }) => sum + leftFen, 0);
}
