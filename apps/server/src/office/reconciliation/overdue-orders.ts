import { and, asc, eq, lt } from 'drizzle-orm';
import { asYuan } from '../../platform/money';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';

const OVERDUE_MS = 10 * 60_000;

const isOverdue = ({ now }: Context) =>
  and(eq(orders.status, 'paid'), lt(orders.paidAt, new Date(now().getTime() - OVERDUE_MS)));

/** Paid over ten minutes ago, with no policy. The oldest come first. */
export const selectOverdue = (context: Context) =>
  context.db.select().from(orders).where(isOverdue(context)).orderBy(asc(orders.paidAt), orders.id);

export const countOverdueOrders = async (context: Context): Promise<number> =>
  context.db.$count(orders, isOverdue(context));

export async function overdueOrders(context: Context): Promise<string[]> {
  const overdue = await selectOverdue(context);
  return overdue.map(
    ({ id, productCode, totalFen, holder }) =>
      `Order ${id} (${productCode}, ${holder.name}) has paid ${asYuan(totalFen)} and has no policy.`,
  );
}
