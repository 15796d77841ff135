import { chinaDate } from '@baodan/validators';
import { eq, inArray, sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { orderInsured, type Order } from '../../sales/orders/tables';
import type { Earner } from '../ledger/tables';
import { commissionRates, type Rate, type StatementLine } from './tables';

export type Rates = Pick<StatementLine, 'brokerRate' | 'earnerRate'>;

export type Sale = Pick<
  Order,
  'id' | 'sellerId' | 'channelId' | 'productCode' | 'planCode' | 'productVersion' | 'cover'
>;

/** Fine enough that a blend of several plans' rates is right to the fen. */
const WHOLE = 1_000_000_000;

export const toRate = (percent: number) => Math.round(percent * (WHOLE / 100));

export const toPercent = (rate: number) => rate / (WHOLE / 100);

/** Rounds once, half up. */
export const commissionOn = (fen: number, rate: number | null) =>
  Number((BigInt(fen) * BigInt(rate ?? 0) + BigInt(WHOLE / 2)) / BigInt(WHOLE));

export const earnerOf = ({ channelId, sellerId }: Pick<Sale, 'channelId' | 'sellerId'>): Earner =>
  channelId === null ? `seller:${sellerId}` : `channel:${channelId}`;

const ranksOf = ({ productCode, planCode, firstDay, lastDay }: Rate) => [
  Number(planCode !== null),
  Number(productCode !== null),
  Date.parse(firstDay ?? '0001-01-01'),
  -Date.parse(lastDay ?? '9999-12-31'),
];

/** One for the plan beats one for the product, then the later to begin wins, and then the sooner to end. */
const closestFirst = (a: Rate, b: Rate) =>
  ranksOf(b)
    .map((rank, at) => rank - (ranksOf(a)[at] ?? 0))
    .find(Boolean) ?? 0;

/** The premium under each of a sale's plans. Only tiers give it more than one. */
async function plansOf(db: Database, { id, planCode, cover: { tiers } }: Sale) {
  if (!tiers) return [{ planCode, fen: 1 }];
  const tier = sql<string | null>`${orderInsured.details}->>'tier'`;
  const rows = await db
    .select({ tier, fen: sql`sum(${orderInsured.premiumFen})`.mapWith(Number) })
    .from(orderInsured)
    .where(eq(orderInsured.orderId, id))
    .groupBy(tier);
  return rows.map((row) => ({
    planCode: (tiers.find(({ name }) => name === row.tier) ?? tiers[0])?.planCode,
    fen: row.fen,
  }));
}

/** Those that hold for a sale on the day on which it was paid. */
export async function ratesOf(db: Database, set: Rate[], sale: Sale, paidAt: Date): Promise<Rates> {
  const [day, plans] = [chinaDate(paidAt), await plansOf(db, sale)];
  const holding = set
    .filter(({ productCode }) => (productCode ?? sale.productCode) === sale.productCode)
    .filter(({ firstDay, lastDay }) => (firstDay ?? day) <= day && (lastDay ?? day) >= day)
    .sort(closestFirst);
  const allFen = plans.reduce((sum, { fen }) => sum + fen, 0);
  function blendFor(earner: Rate['earner']) {
    const shares = plans.flatMap(({ planCode, fen }) => {
      const found = holding.find(
        (one) => one.earner === earner && (one.planCode ?? planCode) === planCode,
      );
      return found ? found.rate * (fen / allFen) : [];
    });
    return shares.length > 0 ? Math.round(shares.reduce((sum, share) => sum + share)) : null;
  }
  return { brokerRate: blendFor('broker'), earnerRate: blendFor(earnerOf(sale)) };
}

/** Everyone's, or only these earners'. */
export const readRates = (db: Database, earners?: Rate['earner'][]): PromiseLike<Rate[]> =>
  db
    .select()
    .from(commissionRates)
    .where(earners && inArray(commissionRates.earner, earners))
    .orderBy(sql`earner, product_code nulls first, plan_code nulls first, first_day nulls first`);
