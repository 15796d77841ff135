import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import type { Database, Transaction } from '../../platform/database/open-database';
import { prepared } from '../../platform/database/prepared';
import { Refusal } from '../../platform/http/refusal';
import { orderInsured, orders, type Order, type OrderInsured } from './tables';

/** One answer for an order that does not exist and for one that is someone else's. */
export const noSuchOrder = () =>
  new Refusal('notFound', {
    zh: '未找到该订单。请核对链接，或用投保人的手机号和证件号码查询',
    en: 'This order was not found. Check the link, or look it up with the policyholder’s mobile and ID number.',
  });

function found([order]: Order[]): Order {
  if (!order) throw noSuchOrder();
  return order;
}

const byId = (db: Database) =>
  db
    .select()
    .from(orders)
    .where(eq(orders.id, sql.placeholder('id')));
const find = prepared(byId);
const lock = prepared((db) => byId(db).for('update'));

export async function findOrder(db: Database, id: string): Promise<Order> {
  return found(await find(db, { id }));
}

/** Everything that changes an order or its payments takes this lock first. */
export async function lockOrder(tx: Transaction, id: string): Promise<Order> {
  return found(await lock(tx, { id }));
}

/** Does `work` on up to `most` orders that meet a condition, each locked in a transaction of its own. */
export async function forEachOrder(
  db: Database,
  condition: SQL | undefined,
  most: number,
  work: (tx: Transaction, order: Order) => Promise<unknown>,
): Promise<void> {
  for (const { id } of await db
    .select({ id: orders.id })
    .from(orders)
    .where(condition)
    .limit(most)) {
    await db.transaction(async (tx) => {
      const isIt = eq(orders.id, id);
      const [order] = await tx.select().from(orders).where(isIt).for('update');
      // Asked again under the lock, since someone may just have come back to it.
      if (order && (await tx.$count(orders, and(isIt, condition)))) await work(tx, order);
    });
  }
}

const peopleOf = (db: Database, only?: SQL) =>
  db
    .select()
    .from(orderInsured)
    .where(and(eq(orderInsured.orderId, sql.placeholder('id')), only))
    .orderBy(asc(orderInsured.position));
const everyoneOf = prepared(peopleOf);

export function insuredOf(db: Database, { id }: Order, only?: SQL): Promise<OrderInsured[]> {
  return only ? peopleOf(db, only).execute({ id }) : everyoneOf(db, { id });
}
