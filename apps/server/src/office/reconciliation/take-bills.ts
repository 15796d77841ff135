import type { BillKey } from '@baodan/api-client/internal/office';
import { addDays } from '@baodan/validators';
import { and, between, eq, isNotNull, ne, or, sql } from 'drizzle-orm';
import type { ReadBill } from '../../intake/bills/bill';
import { inBatches } from '../../platform/database/in-batches';
import { one } from '../../platform/database/one';
import type { Transaction } from '../../platform/database/open-database';
import type { Context } from '../context';
import { isOf, nextLook, withBillsLocked } from './bill-days';
import { checkDay, findBill } from './check-day';
import { billLines, bills, type Bill } from './tables';

export type DayOfBill = BillKey & Pick<ReadBill, 'parts' | 'lines'>;

type Taking = Pick<Bill, 'source' | 'takenAt'>;

/** A refund may be booked days after the bill that has it. */
const EXPLAINS_DAYS = 7;

const IS_IN = { payments: eq(billLines.refundId, ''), refunds: ne(billLines.refundId, '') };

const count = (part: keyof typeof IS_IN) =>
  sql`count(*) filter (where ${IS_IN[part]})`.mapWith(Number);
const sum = (part: keyof typeof IS_IN) =>
  sql`coalesce(sum(${billLines.amountFen}) filter (where ${IS_IN[part]}), 0)`.mapWith(Number);

const TOTALS = {
  ...{ paymentCount: count('payments'), takingsFen: sum('payments') },
  ...{ refundCount: count('refunds'), refundsFen: sum('refunds') },
  feesFen: sql`coalesce(sum(${billLines.feeFen}), 0)`.mapWith(Number),
};

/** It takes the place of what we had of the same parts, so taking it twice changes nothing. */
async function store(tx: Transaction, taken: DayOfBill, taking: Taking, now: Date): Promise<void> {
  const { gateway, day, parts, lines } = taken;
  await tx.insert(bills).values({ gateway, day }).onConflictDoNothing();
  const before = await findBill(tx, taken);
  await tx
    .delete(billLines)
    .where(and(isOf(billLines, taken), or(...parts.map((part) => IS_IN[part]))));
  for (const batch of inBatches(lines))
    await tx.insert(billLines).values(batch.map((line) => ({ ...line, gateway, day })));
  const all = [...new Set([...before.parts, ...parts])].sort();
  await tx
    .update(bills)
    .set({
      ...{ ...taking, parts: all, trouble: all.length < 2 ? before.trouble : null },
      ...(await one(tx.select(TOTALS).from(billLines).where(isOf(billLines, taken)))),
      // In case this server stops before it has checked the day.
      askAt: nextLook(day, now),
    })
    .where(isOf(bills, taken));
}

/** Stores days of one provider's bills, all or none, and checks them and the days that they may explain. */
export async function takeBills(
  context: Context,
  taken: DayOfBill[],
  taking: Taking,
): Promise<void> {
  const [first] = taken;
  if (!first) return;
  const { gateway } = first;
  await withBillsLocked(context, gateway, async (tx) => {
    for (const day of taken) await store(tx, day, taking, context.now());
  });
  const isNear = taken.map(({ day }) =>
    between(bills.day, addDays(day, -1), addDays(day, EXPLAINS_DAYS)),
  );
  const near = await context.db
    .select({ day: bills.day })
    .from(bills)
    .where(and(eq(bills.gateway, gateway), isNotNull(bills.takenAt), or(...isNear)))
    .orderBy(bills.day);
  for (const { day } of near)
    await checkDay(
      context,
      { gateway, day },
      { isInPassing: !taken.some((one) => one.day === day) },
    );
}
