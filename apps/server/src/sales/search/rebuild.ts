import { gt, inArray, sql } from 'drizzle-orm';
import type { Store } from '../../platform/keys/store';
import { orders } from '../orders/tables';
import { indexOrders } from './index-order';

const AT_A_TIME = 50;

/** An entry has its people's numbers as their rows had them: in clear, or indexed by an old key. */
export const searchIndex: Store = {
  name: 'search_entries',
  count: () => sql`select count(*) from ${orders}`,
  async renew(_, tx, after = ['']) {
    const selectIds = () => tx.select({ id: orders.id }).from(orders).$dynamic();
    const next = await selectIds()
      .where(gt(orders.id, after[0] ?? ''))
      .orderBy(orders.id)
      .limit(AT_A_TIME);
    if (next.length === 0) return { last: undefined, renewed: 0, unreadable: [] };
    const locked = await selectIds()
      .where(
        inArray(
          orders.id,
          next.map(({ id }) => id),
        ),
      )
      .for('no key update', { skipLocked: true });
    // Nothing would tell later that an order was passed over, so the batch ends before one that is being changed.
    const busy = next.findIndex(({ id }) => !locked.some((one) => one.id === id));
    const ids = next.slice(0, busy < 0 ? undefined : busy).map(({ id }) => id);
    await indexOrders(tx, ids);
    return { last: ids.length > 0 ? ids.slice(-1) : after, renewed: ids.length, unreadable: [] };
  },
};
