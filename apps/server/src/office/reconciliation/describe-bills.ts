import type {
  BillDay,
  BillDetails,
  BillKey,
  BillMonth,
  BillTotals,
} from '@baodan/api-client/internal/office';
import { startOfChinaDate } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import {
  and,
  desc,
  eq,
  gte,
  inArray,
  isNull,
  lt,
  max,
  or,
  sql,
  sum,
  type AnyColumn,
  type SQL,
} from 'drizzle-orm';
import { addMonths } from '../../money/commission/months';
import { payments, refunds } from '../../money/payments/tables';
import type { Database } from '../../platform/database/open-database';
import { paged } from '../../platform/database/paged';
import { inLanguage } from '../../platform/localized';
import { toYuan } from '../../platform/money';
import type { Context } from '../context';
import { GATEWAYS, isOf, isOn, isProvisional, lastDay } from './bill-days';
import { linesWithOurs } from './find-differences';
import { describeEntry, isOpen } from './open-differences';
import { billDifferences, bills, type Bill } from './tables';

function totalsOf(days: Bill[]): BillTotals {
  const total = (of: (bill: Bill) => number) => days.reduce((all, bill) => all + of(bill), 0);
  return {
    paymentCount: total((bill) => bill.paymentCount),
    takings: toYuan(total((bill) => bill.takingsFen)),
    refundCount: total((bill) => bill.refundCount),
    refunds: toYuan(total((bill) => bill.refundsFen)),
    fees: toYuan(total((bill) => bill.feesFen)),
    net: toYuan(total((bill) => bill.takingsFen - bill.refundsFen - bill.feesFen)),
  };
}

const countOf = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);

async function billsWhere(db: Database, condition: SQL | undefined, language: Language) {
  const isIts = and(eq(billDifferences.gateway, bills.gateway), eq(billDifferences.day, bills.day));
  const rows = await db
    .select({
      bill: bills,
      openDifferences: countOf(isOpen),
      quietDifferences: countOf(inArray(billDifferences.state, ['waiting', 'dealt-with'])),
    })
    .from(bills)
    .leftJoin(billDifferences, isIts)
    .where(condition)
    .groupBy(bills.gateway, bills.day)
    .orderBy(desc(bills.day), desc(bills.gateway));
  const days = rows.map(({ bill, ...counts }): BillDay => ({
    ...{ gateway: bill.gateway, day: bill.day, parts: bill.parts, ...totalsOf([bill]) },
    source: bill.source ?? undefined,
    takenAt: bill.takenAt?.toISOString(),
    isProvisional: isProvisional(bill),
    trouble: bill.trouble ? inLanguage(bill.trouble, language) : undefined,
    ...counts,
  }));
  return { stored: rows.map(({ bill }) => bill), days };
}

export const describeDays = async (db: Database, keys: BillKey[], language: Language) =>
  (await billsWhere(db, or(...keys.map((key) => isOf(bills, key))), language)).days;

/** A day that has not been asked for is one with no bill yet. */
export const describeDay = async (
  db: Database,
  { gateway, day }: BillKey,
  language: Language,
): Promise<BillDay> =>
  (await describeDays(db, [{ gateway, day }], language))[0] ?? {
    ...{
      gateway,
      day,
      parts: [],
      ...totalsOf([]),
      isProvisional: false,
      openDifferences: 0,
      quietDifferences: 0,
    },
  };

/** The days of a month on which money moved through each gateway, by our books. */
function busyDays(db: Database, month: string) {
  const [from, to] = [month, addMonths(month, 1)].map((one) => startOfChinaDate(`${one}-01`)) as [
    Date,
    Date,
  ];
  const dayOf = (at: AnyColumn) =>
    sql<string>`to_char(${at} at time zone 'UTC' + interval '8 hours', 'YYYY-MM-DD')`;
  const isIn = (at: AnyColumn) => and(gte(at, from), lt(at, to));
  return db
    .select({ gateway: payments.gateway, day: dayOf(payments.paidAt) })
    .from(payments)
    .where(and(inArray(payments.gateway, GATEWAYS), isIn(payments.paidAt)))
    .union(
      db
        .select({ gateway: payments.gateway, day: dayOf(refunds.refundedAt) })
        .from(refunds)
        .innerJoin(payments, eq(payments.id, refunds.paymentId))
        .where(and(isIn(refunds.refundedAt), isNull(refunds.bankReference))),
    );
}

export async function describeMonth(
  context: Context,
  asked: string | undefined,
  language: Language,
): Promise<BillMonth> {
  const [latest] = await context.db.select({ day: max(bills.day) }).from(bills);
  const month = asked ?? (latest?.day ?? lastDay(context)).slice(0, 7);
  const isIn = and(gte(bills.day, `${month}-01`), lt(bills.day, `${addMonths(month, 1)}-01`));
  const { stored, days } = await billsWhere(context.db, isIn, language);
  const busy = await busyDays(context.db, month);
  const totals = GATEWAYS.flatMap((gateway) => {
    const its = stored.filter((bill) => bill.gateway === gateway);
    const daysLacking = busy
      .filter(
        (one) =>
          one.gateway === gateway && !its.some(({ day, source }) => source && day === one.day),
      )
      .map(({ day }) => day)
      .sort();
    return context.gateways[gateway] || its.length > 0
      ? { gateway, ...totalsOf(its), daysLacking }
      : [];
  });
  return { month, lastDay: lastDay(context), totals, days };
}

/** What went through a gateway on a day, by our books. */
export async function ourTotals(
  db: Database,
  { gateway, day }: BillKey,
): Promise<BillDetails['ours']> {
  const isIts = eq(payments.gateway, gateway);
  const [paid] = await db
    .select({ fen: sum(payments.amountFen) })
    .from(payments)
    .where(and(isIts, isOn(payments.paidAt, day)));
  const [refunded] = await db
    .select({ fen: sum(refunds.amountFen) })
    .from(refunds)
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(and(isIts, isOn(refunds.refundedAt, day), isNull(refunds.bankReference)));
  return { takings: toYuan(Number(paid?.fen)), refunds: toYuan(Number(refunded?.fen)) };
}

export async function describeBill(
  db: Database,
  { page, ...key }: BillKey & { page?: number },
  language: Language,
): Promise<BillDetails> {
  const { items, hasMore } = await paged(linesWithOurs(db, key), page);
  const lines = items.map(({ line, order }) => ({
    ...describeEntry(line, order),
    amount: toYuan(line.amountFen),
    fee: toYuan(line.feeFen),
  }));
  return {
    bill: await describeDay(db, key, language),
    ours: await ourTotals(db, key),
    lines: { items: lines, hasMore },
  };
}
