import { and, between, eq, sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { dailyTotals } from '../../sales/totals/tables';

const NAMES = [
  ...(['premiumFen', 'refundFen', 'brokerFen', 'earnerFen', 'sellerFen'] as const),
  ...(['policies', 'priced', 'agreed', 'placed', 'paid'] as const),
];

/** `sellerFen` is the part of `earnerFen` that no channel earns. */
export type Totals = Record<(typeof NAMES)[number], number>;

const each = <Value>(valueOf: (name: keyof Totals) => Value) =>
  Object.fromEntries(NAMES.map((name) => [name, valueOf(name)])) as Record<keyof Totals, Value>;

export const sumOf = (rows: Totals[]): Totals =>
  each((name) => rows.reduce((sum, row) => sum + row[name], 0));

const { day, sellerId, channelId, productCode, earnerFen } = dailyTotals;

const SUMS = each((name) =>
  (name === 'sellerFen'
    ? sql`coalesce(sum(${earnerFen}) filter (where ${channelId} = ''), 0)`
    : sql`coalesce(sum(${dailyTotals[name]}), 0)`
  ).mapWith(Number),
);

const EARNER = sql<
  string | null
>`case when ${channelId} = '' then 'seller:' || ${sellerId} else 'channel:' || ${channelId} end`;

export interface Scope {
  startDate: string;
  endDate: string;
  sellerId: string | undefined;
  channelId: string | undefined;
}

const within = (scope: Scope) =>
  and(
    between(day, scope.startDate, scope.endDate),
    scope.sellerId === undefined ? undefined : eq(sellerId, scope.sellerId),
    scope.channelId === undefined ? undefined : eq(channelId, scope.channelId),
  );

export const readTotal = async (db: Database, scope: Scope): Promise<Totals> =>
  sumOf(await db.select(SUMS).from(dailyTotals).where(within(scope)));

/** Each row is of one day, one earner or one product. One statement reads them all, so the three agree. */
export const readBreakdown = (db: Database, scope: Scope) =>
  db
    .select({
      day: sql<string | null>`${day}::text`,
      earner: EARNER,
      code: sql<string | null>`${productCode}`,
      ...SUMS,
    })
    .from(dailyTotals)
    .where(within(scope))
    .groupBy(sql`grouping sets (${day}, (${EARNER}), ${productCode})`);
