import type { StatementHead } from '@baodan/api-client/internal/office';
import type { StatementLine } from '@baodan/api-client/internal/partner';
import type { Language } from '@baodan/validators/messages';
import { and, eq, gt, min, sql } from 'drizzle-orm';
import { inLanguage } from '../../platform/localized';
import { toYuan } from '../../platform/money';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { isClosed, monthOf, monthsSince } from './months';
import { isTheirs, type Recipient } from './parties';
import { toPercent } from './rates';
import { settlements, statementLines as lines } from './tables';
import { totalsIn } from './totals';

/** Gives the way to any recipient's statement for a month, without its lines. With `only`, it reads no other's. */
export async function headsIn({ db, now }: Context, month: string, only?: Recipient) {
  // Asked first, so that a month which closes meanwhile is not shown as closed with a line missing.
  const state = isClosed(month, now()) ? 'closed' : 'open';
  const totalsOf = await totalsIn(db, month, only);
  const settled = await db.select().from(settlements).where(eq(settlements.month, month));
  return (recipient: Recipient): { head: StatementHead; hasLines: boolean } => {
    const { party, name } = recipient;
    const [totals, settlement] = [totalsOf(recipient), settled.find((one) => one.party === party)];
    return {
      hasLines: totals.lines > 0,
      head: {
        ...{ month, party, name, state: settlement ? 'settled' : state },
        premium: toYuan(totals.premiumFen),
        refunds: toYuan(totals.refundsFen),
        commission: toYuan(totals.commissionFen),
        owed: toYuan(totals.owedFen),
        transferReference: settlement?.reference,
        settledAt: settlement?.createdAt.toISOString(),
      },
    };
  };
}

/** From the running month back to that of the first line, or of this recipient's first. */
export async function monthsWithStatements({ db, now }: Context, only?: Recipient) {
  const [first] = await db
    .select({ month: min(lines.month) })
    .from(lines)
    .where(only && isTheirs(only));
  const running = monthOf(now());
  return monthsSince(first?.month && first.month < running ? first.month : running, now());
}

interface Stretch {
  most: number;
  skip?: number;
  afterId?: number;
}

/** Some of a statement's lines, each with its id. An insurer's never show what a channel earns, nor the other way round. */
async function readLines(
  { db, catalogue }: Context,
  recipient: Recipient,
  month: string,
  language: Language,
  { skip = 0, afterId = 0, most }: Stretch,
): Promise<[id: number, line: StatementLine][]> {
  const own = db
    .select()
    .from(lines)
    .where(and(eq(lines.month, month), isTheirs(recipient), gt(lines.id, afterId)))
    .orderBy(lines.id)
    .limit(most)
    .offset(skip)
    .as('own');
  const rows = await db
    .select({
      ...{ orderId: own.saleId, reference: orders.reference, kind: own.kind, at: own.at },
      id: own.id,
      orderNo: orders.orderNo,
      ...{ product: orders.productCode, version: own.productVersion, premiumFen: own.premiumFen },
      policyNo: sql<
        string | null
      >`(select min(policy_no) from policies where order_id = ${orders.id})`,
      staffNo: sql<string | null>`${orders.referral}->>'staffNo'`,
      rate: recipient.versions ? own.brokerRate : own.earnerRate,
      commissionFen: recipient.versions ? own.brokerFen : own.earnerFen,
    })
    .from(own)
    .innerJoin(orders, eq(orders.id, own.saleId))
    .orderBy(own.id);
  const names = new Map<string, string>();
  for (const { version } of rows)
    if (!names.has(version))
      names.set(version, inLanguage((await catalogue.version(version, db)).name, language));
  return rows.map((row) => [
    row.id,
    {
      orderId: row.orderId,
      orderNo: row.orderNo,
      reference: row.reference,
      kind: row.kind,
      at: row.at.toISOString(),
      product: row.product,
      productName: names.get(row.version) ?? row.product,
      policyNo: row.policyNo,
      staffNo: row.staffNo,
      premium: toYuan(row.premiumFen),
      percent: row.rate === null ? null : toPercent(row.rate),
      commission: toYuan(row.commissionFen),
    },
  ]);
}

export const linesOf = async (...asked: Parameters<typeof readLines>) =>
  (await readLines(...asked)).map(([, line]) => line);

/**
 * Its totals and lines as they were at one moment, also while the month runs. The lines are read in
 * stretches, and only what `keep` makes of each is held, since whole they take kilobytes apiece.
 */
export const wholeStatement = <Kept>(
  outer: Context,
  recipient: Recipient,
  month: string,
  language: Language,
  keep: (lines: StatementLine[]) => Kept[],
) =>
  outer.db.transaction(
    async (db) => {
      const context = { ...outer, db };
      const { head } = (await headsIn(context, month, recipient))(recipient);
      const kept: Kept[] = [];
      for (let afterId = 0; ;) {
        const some = await readLines(context, recipient, month, language, { afterId, most: 1_000 });
        const last = some.at(-1);
        if (!last) return { head, lines: kept };
        kept.push(...keep(some.map(([, line]) => line)));
        [afterId] = last;
      }
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
