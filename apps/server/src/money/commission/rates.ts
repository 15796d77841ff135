import { eq, inArray } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import type { Order } from '../../sales/orders/tables';
import type { Earner } from '../ledger/tables';
import { commissionRates, type Rate, type StatementLine } from './tables';

export type Rates = Pick<StatementLine, 'brokerRate' | 'earnerRate'>;

export type Sale = Pick<
  Order,
  'id' | 'sellerId' | 'channelId' | 'productCode' | 'planCode' | 'productVersion'
>;

export const earnerOf = ({ channelId, sellerId }: Pick<Sale, 'channelId' | 'sellerId'>): Earner =>
  channelId === null ? `seller:${sellerId}` : `channel:${channelId}`;

const closenessOf = ({ productCode, planCode, firstDay }: Rate) =>
  `${Number(planCode !== null)}${Number(productCode !== null)}${firstDay ?? ''}`;

/** Of the rates that hold on a day, one for the plan beats one for the product, and then the later wins. */
export function ratesOn(rates: Rate[], sale: Sale, day: string): Rates {
  const rateOf = (earner: Rate['earner']) =>
    rates
      .filter(
        (one) =>
          one.earner === earner &&
          (one.productCode ?? sale.productCode) === sale.productCode &&
          (one.planCode ?? sale.planCode) === sale.planCode &&
          (one.firstDay ?? day) <= day &&
          (one.lastDay ?? day) >= day,
      )
      .sort((a, b) => (closenessOf(a) < closenessOf(b) ? 1 : -1))[0]?.rate ?? null;
  return { brokerRate: rateOf('broker'), earnerRate: rateOf(earnerOf(sale)) };
}

/** Everyone's, or only these earners'. */
export const readRates = (db: Database, earners?: Rate['earner'][]): PromiseLike<Rate[]> =>
  db
    .select()
    .from(commissionRates)
    .where(earners && inArray(commissionRates.earner, earners))
    .orderBy(
      commissionRates.earner,
      commissionRates.productCode,
      commissionRates.planCode,
      commissionRates.firstDay,
    );

/** It takes the place of one for the same earner, product and plan from the same day. */
export async function storeRate(
  db: Database,
  row: typeof commissionRates.$inferInsert,
): Promise<void> {
  const { earner, productCode, planCode, firstDay } = commissionRates;
  await db
    .insert(commissionRates)
    .values(row)
    .onConflictDoUpdate({
      target: [earner, productCode, planCode, firstDay],
      set: { rate: row.rate, lastDay: row.lastDay ?? null },
    });
}

export async function deleteRate(db: Database, id: number): Promise<void> {
  await db.delete(commissionRates).where(eq(commissionRates.id, id));
}
