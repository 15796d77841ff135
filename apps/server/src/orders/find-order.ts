import { asc, eq } from 'drizzle-orm';
import type { Database, Transaction } from '../database/open-database';
import { Refusal } from '../http/refusal';
import { orderInsured, orders, type Order, type OrderInsured } from './tables';

/** One answer for an order that does not exist and for one that is someone else's. */
export const noSuchOrder = () =>
  new Refusal('notFound', { zh: '未找到该订单', en: 'This order was not found.' });

function found([order]: Order[]): Order {
  if (!order) throw noSuchOrder();
  return order;
}

export async function findOrder(db: Database, id: string): Promise<Order> {
  return found(await db.select().from(orders).where(eq(orders.id, id)));
}

/** Everything that changes an order or its payments takes this lock first. */
export async function lockOrder(tx: Transaction, id: string): Promise<Order> {
  return found(await tx.select().from(orders).where(eq(orders.id, id)).for('update'));
}

export async function insuredOf(db: Database, order: Order): Promise<OrderInsured[]> {
  return db
    .select()
    .from(orderInsured)
    .where(eq(orderInsured.orderId, order.id))
    .orderBy(asc(orderInsured.position));
}
