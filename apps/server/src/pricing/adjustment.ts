import { eq } from 'drizzle-orm';
import type { Database } from '../database/open-database';
import { orders } from '../orders/tables';
import type { PlanFile } from '../products/product-schema';
import type { Product } from '../products/read-folder';
import { price, type Price, type Terms } from './price';
import type { Rated } from './rates';

/** A seller's change to the price of a quotation. */
export interface Adjustment {
  /** Of the product's rates. */
  percent: number;
  /** What was priced when it was made. It holds for nothing else. */
  mark: string;
}

export const markOf = (
  { hash }: Product,
  planCode: string,
  { startDate, endDate }: Terms,
  { lines }: Price,
) =>
  JSON.stringify([
    hash,
    planCode,
    startDate,
    endDate,
    lines.map(({ key, count, fen }) => JSON.stringify([key, count, fen])).sort(),
  ]);

export async function adjustmentOf(
  db: Database,
  orderId: string | undefined,
): Promise<Adjustment | null | undefined> {
  if (!orderId) return undefined;
  const [order] = await db
    .select({ adjustment: orders.adjustment })
    .from(orders)
    .where(eq(orders.id, orderId));
  return order?.adjustment;
}

/** The price, with `adjustment` only if it was made for just this. */
export function adjustedPrice<Person extends Rated>(
  product: Product,
  plan: PlanFile,
  terms: Terms,
  people: readonly Person[],
  adjustment: Adjustment | null | undefined,
): Price<Person> & { adjustment: Adjustment | null } {
  const listed = price(product, plan, terms, people);
  if (!adjustment || adjustment.mark !== markOf(product, plan.code, terms, listed))
    return { adjustment: null, ...listed };
  return { ...price(product, plan, { ...terms, percent: adjustment.percent }, people), adjustment };
}
