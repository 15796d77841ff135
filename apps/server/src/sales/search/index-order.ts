import { eq, sql } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import { searchEntries } from './tables';

/** Call it once an order's people or policies have been written. */
export async function indexOrder(tx: Transaction, id: string): Promise<void> {
  await tx.execute(sql`select index_orders(array[${id}::text])`);
}

export async function unindexOrder(tx: Transaction, id: string): Promise<void> {
  await tx.delete(searchEntries).where(eq(searchEntries.orderId, id));
}
