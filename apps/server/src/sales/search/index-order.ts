import { sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../platform/database/open-database';
import { anyForm } from '../../platform/sealing/keyed';
import type { Policy } from '../cover/tables';
import type { Order } from '../orders/tables';
import { searchEntries } from './tables';

/** Writes these orders' entries afresh, and these then hold all that was added beside them. */
export async function indexOrders(tx: Transaction, ids: string[]): Promise<void> {
  await tx.execute(sql`
    with added as (delete from search_entries where order_id = any(${sql.param(ids)}::text[]) and id like '%+%')
    select index_orders(${sql.param(ids)}::text[])`);
}

/** Call it once an order's people or policies have been written. */
export const indexOrder = (tx: Transaction, id: string) => indexOrders(tx, [id]);

/** Has a sale and its policy found by an endorsement's people. Their own entry may have ten thousand, and is not written again. */
export async function indexChange(
  tx: Transaction,
  { id, orderId }: Policy,
  endorsement: Order,
): Promise<void> {
  await indexOrder(tx, endorsement.id);
  await tx.execute(sql`
    insert into search_entries (id, order_id, policy_id, created_at, tags, names, parts, numbers)
    select own.id || '+' || change.id, own.order_id, own.policy_id, own.created_at, own.tags, change.names, change.parts,
      array_remove(array_remove(change.numbers, search_fold(change.id)), ${endorsement.orderNo})
    from search_entries as own, search_entries as change
    where own.id in (${orderId}, ${id}) and change.id = ${endorsement.id}`);
}

/** With a space, which no search begins with. */
const HELD = ' held:';

/** The orders that have any of these numbers or addresses, whether or not a search may find them. */
export const ordersHolding = (db: Database, values: string[]) =>
  db
    .selectDistinct({ id: searchEntries.orderId })
    .from(searchEntries)
    .where(
      sql`${searchEntries.numbers} && array(select mark || search_fold(form)
        from unnest(${anyForm(...values)}) as form, unnest(array['', ${HELD}::text]) as mark)`,
    );
