import type { StatementHead } from '@baodan/api-client/internal/office';
import type { StatementLine } from '@baodan/api-client/internal/partner';
import type { Language } from '@baodan/validators/messages';
import { and, eq, sql } from 'drizzle-orm';
import { inLanguage } from '../../platform/localized';
import { toYuan } from '../../platform/money';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { isClosed } from './months';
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

/** A statement's lines, or `most` of them after the first `skip`. An insurer's never show what a channel earns, nor the other way round. */
export async function linesOf(
  { db, catalogue }: Context,
  recipient: Recipient,
  month: string,
  language: Language,
  { skip = 0, most = Number.MAX_SAFE_INTEGER } = {},
): Promise<StatementLine[]> {
  const own = db
    .select()
    .from(lines)
    .where(and(eq(lines.month, month), isTheirs(recipient)))
    .orderBy(lines.id)
    .limit(most)
    .offset(skip)
    .as('own');
  const rows = await db
    .select({
      ...{ orderId: own.saleId, reference: orders.reference, kind: own.kind, at: own.at },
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
  return rows.map(({ at, version, premiumFen, rate, commissionFen, ...line }) => ({
    ...line,
    at: at.toISOString(),
    productName: names.get(version) ?? line.product,
    premium: toYuan(premiumFen),
    percent: rate === null ? null : toPercent(rate),
    commission: toYuan(commissionFen),
  }));
}

/** Its totals and lines as they were at one moment, also while the month runs. */
export const wholeStatement = (
  context: Context,
  recipient: Recipient,
  month: string,
  language: Language,
) =>
  context.db.transaction(
    async (db) => ({
      head: (await headsIn({ ...context, db }, month, recipient))(recipient).head,
      lines: await linesOf({ ...context, db }, recipient, month, language),
    }),
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
