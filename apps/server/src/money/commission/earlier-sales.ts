import type { EarlierSales } from '@baodan/api-client/internal/office';
import { and, eq, gt, inArray, isNull, or } from 'drizzle-orm';
import { toYuan } from '../../platform/money';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { bookLine, lockStanding, STANDING } from './book-line';
import { requireEarner, type Recipient } from './parties';
import { commissionOn, ratesOf, readRates } from './rates';
import { statementLines } from './tables';

const AT_A_TIME = 1_000;

/** The sales that have kept some premium and have no rate for this earner, each with the one for the day on which it was paid. */
async function withoutRate(context: Context, named: string) {
  const { db } = context;
  const earner = await requireEarner(context, named);
  const side = earner === 'broker' ? 'brokerRate' : 'earnerRate';
  const { id, sellerId, channelId, productCode, planCode, productVersion, cover, paidAt } = orders;
  const rows = await db
    .select({
      sale: { id, sellerId, channelId, productCode, planCode, productVersion, cover },
      paidAt,
      keptFen: STANDING.premiumFen,
    })
    .from(statementLines)
    .innerJoin(orders, eq(id, statementLines.saleId))
    .where(earner === 'broker' ? undefined : eq(statementLines.earner, earner))
    .groupBy(id)
    .having(and(isNull(STANDING[side]), gt(STANDING.premiumFen, 0)))
    .orderBy(paidAt);
  const set = await readRates(db, [earner]);
  const rated = [];
  for (const row of rows) {
    const rate = (await ratesOf(db, set, row.sale, row.paidAt ?? context.now()))[side];
    if (rate !== null) rated.push({ ...row, rate });
  }
  return { side, rated, unrated: rows.length - rated.length } as const;
}

export async function findEarlierSales(
  context: Context,
  { earner }: { earner: string },
): Promise<EarlierSales> {
  const { rated, unrated } = await withoutRate(context, earner);
  return {
    sales: rated.length,
    premium: toYuan(rated.reduce((sum, { keptFen }) => sum + keptFen, 0)),
    commission: toYuan(rated.reduce((sum, one) => sum + commissionOn(one.keptFen, one.rate), 0)),
    unrated,
  };
}

/** Gives how many are left. The commission falls in the running month, since a closed one never changes. */
export async function applyRates(
  context: Context,
  { earner }: { earner: string },
): Promise<number> {
  const { side, rated } = await withoutRate(context, earner);
  for (const { sale, rate } of rated.slice(0, AT_A_TIME))
    await context.db.transaction(async (tx) => {
      const before = await lockStanding(tx, sale.id);
      if (before[side] !== null) return;
      const rates = { brokerRate: before.brokerRate, earnerRate: before.earnerRate, [side]: rate };
      const entry = { cause: `${side}:${sale.id}`, premiumFen: 0, ...rates };
      await bookLine(context, tx, sale, { ...entry, kind: 'rates' }, before);
    });
  return Math.max(0, rated.length - AT_A_TIME);
}

/** Gives the way to count a recipient's sales of a month that have kept some premium and still have no rate. */
export async function unratedIn({ db }: Context, month: string) {
  const { saleId, earner, productVersion, kind, brokerRate, earnerRate } = statementLines;
  const sold = db
    .select({ saleId })
    .from(statementLines)
    .where(
      and(
        eq(statementLines.month, month),
        eq(kind, 'sale'),
        or(isNull(brokerRate), isNull(earnerRate)),
      ),
    );
  const sales = await db
    .select({ earner, productVersion, ...STANDING })
    .from(statementLines)
    .where(inArray(saleId, sold))
    .groupBy(saleId, earner, productVersion)
    .having(gt(STANDING.premiumFen, 0));
  return ({ party, versions }: Recipient) =>
    sales.filter((sale) =>
      versions
        ? sale.brokerRate === null && versions.includes(sale.productVersion)
        : sale.earnerRate === null && sale.earner === party,
    ).length;
}
