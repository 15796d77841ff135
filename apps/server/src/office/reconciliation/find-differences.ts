import type { BillKey } from '@baodan/api-client/internal/office';
import { addDays, chinaDate } from '@baodan/validators';
import { and, eq, isNull, lte, notExists, sql, type AnyColumn } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { payments, refunds } from '../../money/payments/tables';
import type { Database } from '../../platform/database/open-database';
import { orders } from '../../sales/orders/tables';
import { isOf, isOn, isProvisional, lateAt } from './bill-days';
import { ORDER } from './open-differences';
import { billLines, bills, type Bill, type StoredDifference } from './tables';

// Lines are matched by their numbers and never by their times, so one on another day's bill agrees.

export type Finding = Pick<
  StoredDifference,
  'kind' | 'state' | 'paymentId' | 'refundId' | 'tradeNo' | 'theirFen' | 'ourFen'
>;

/** How far from our time for a payment or refund the provider's bill may have it. */
const SLACK_MS = 10 * 60_000;

const earlier = alias(billLines, 'earlier');

/** A bill's lines, each with the payment and refund of ours that it names. */
export const linesWithOurs = (db: Database, key: BillKey) =>
  db
    .select({
      line: billLines,
      order: ORDER,
      payment: { status: payments.status, fen: payments.amountFen },
      refund: { status: refunds.status, fen: refunds.amountFen, transfer: refunds.bankReference },
      isRepeat: sql<boolean>`exists (select from ${billLines} as earlier
        where (${earlier.paymentId}, ${earlier.refundId}, ${earlier.gateway}) = (${billLines.paymentId}, ${billLines.refundId}, ${billLines.gateway})
        and (${earlier.day}, ${earlier.id}) < (${billLines.day}, ${billLines.id}))`,
    })
    .from(billLines)
    .leftJoin(
      payments,
      and(eq(payments.id, billLines.paymentId), eq(payments.gateway, billLines.gateway)),
    )
    .leftJoin(orders, eq(orders.id, payments.orderId))
    .leftJoin(refunds, and(eq(refunds.id, billLines.refundId), eq(refunds.paymentId, payments.id)))
    .where(isOf(billLines, key))
    .orderBy(billLines.id);

type Matched = Awaited<ReturnType<typeof linesWithOurs>>[number];

function judge({ line, payment, refund, isRepeat }: Matched): Finding | [] {
  const { paymentId, refundId, tradeNo, amountFen: theirFen } = line;
  const found = (kind: Finding['kind'], ourFen: number | null = null): Finding => ({
    ...{ kind, state: 'open', paymentId, refundId, tradeNo, theirFen, ourFen },
  });
  const ours = refundId ? refund : payment;
  if (isRepeat) return found('repeated');
  if (!ours) return found('only-theirs');
  if (refund?.transfer || ours.status === 'awaiting-transfer')
    return found('transferred', ours.fen);
  if (!refundId && ours.status !== 'paid') return found('only-theirs');
  if (ours.fen !== theirFen) return found('amount', ours.fen);
  // WeChat Pay lists a refund once it is accepted, and we book it once it has arrived.
  return ours.status === 'pending' ? { ...found('only-theirs'), state: 'waiting' } : [];
}

/** What we booked on a bill's day and no bill has, each with the times between which the provider did it. */
async function unbilled(db: Database, bill: Bill) {
  const { gateway, day, parts, takenAt } = bill;
  const isInNoBill = (refundId: AnyColumn | '') =>
    notExists(
      db
        .select({ id: billLines.id })
        .from(billLines)
        .where(
          and(
            eq(billLines.paymentId, payments.id),
            eq(billLines.refundId, refundId),
            eq(billLines.gateway, gateway),
          ),
        ),
    );
  const isCovered = (part: Bill['parts'][number], at: AnyColumn) =>
    and(
      sql`${parts.includes(part)}`,
      eq(payments.gateway, gateway),
      isOn(at, day),
      takenAt && isProvisional(bill) ? lte(at, takenAt) : undefined,
    );
  const ofPayment = { paymentId: payments.id, tradeNo: payments.gatewayTradeNo };
  const paid = await db
    .select({ ...ofPayment, ourFen: payments.amountFen, to: payments.paidAt })
    .from(payments)
    .where(and(isCovered('payments', payments.paidAt), isInNoBill('')));
  const refunded = await db
    .select({
      ...{ ...ofPayment, refundId: refunds.id, ourFen: refunds.amountFen },
      ...{ from: refunds.createdAt, to: refunds.refundedAt },
    })
    .from(refunds)
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(
      and(
        isCovered('refunds', refunds.refundedAt),
        isNull(refunds.bankReference),
        isInNoBill(refunds.id),
      ),
    );
  return [...paid.map((one) => ({ ...one, refundId: '', from: one.to })), ...refunded];
}

function daysAround(from: Date | null, to: Date | null): string[] {
  const last = chinaDate(new Date(Number(to) + SLACK_MS));
  const days = [];
  for (let day = chinaDate(new Date(Number(from) - SLACK_MS)); day <= last; day = addDays(day, 1))
    days.push(day);
  return days;
}

/** How a bill that has been had differs from our books as they now are. */
export async function findDifferences(db: Database, bill: Bill, now: Date): Promise<Finding[]> {
  const theirs = (await linesWithOurs(db, bill)).flatMap(judge);
  const ours = await unbilled(db, bill);
  if (ours.length === 0) return theirs;
  const all = await db.select().from(bills).where(eq(bills.gateway, bill.gateway));
  const others = new Map(all.map((one) => [one.day, one]));
  function isAwaited(day: string, part: Bill['parts'][number]): boolean {
    const other = others.get(day);
    if (!other) return now < lateAt(day);
    return (
      day !== bill.day &&
      other.askAt !== null &&
      (isProvisional(other) || !other.parts.includes(part))
    );
  }
  return [
    ...theirs,
    ...ours.map(({ from, to, ...entry }): Finding => {
      const part = entry.refundId ? 'refunds' : 'payments';
      const state = daysAround(from, to).some((day) => isAwaited(day, part)) ? 'waiting' : 'open';
      return { ...entry, kind: 'only-ours', state, theirFen: null };
    }),
  ];
}
