import type { BillKey } from '@baodan/api-client/internal/office';
import { addDays } from '@baodan/validators';
import { and, eq, ne } from 'drizzle-orm';
import { gatewayOf } from '../../money/payments/gateways/gateway';
import { settlePayment } from '../../money/payments/settle-payment';
import { payments } from '../../money/payments/tables';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';
import type { Context } from '../context';
import {
  dueAt,
  isOf,
  isProvisional,
  isWanting,
  KEPT_DAYS,
  lateAt,
  nextLook,
  withBillsLocked,
} from './bill-days';
import { findDifferences, type Finding } from './find-differences';
import { putDifferences, recordDifferences } from './record-differences';
import { billLines, bills, type Bill } from './tables';

const NO_BILL: Finding = {
  ...{ kind: 'no-bill', state: 'open', paymentId: '', refundId: '' },
  ...{ tradeNo: null, theirFen: null, ourFen: null },
};

export const findBill = (db: Database, key: BillKey): Promise<Bill> =>
  one(db.select().from(bills).where(isOf(bills, key)));

/** A file can be edited, so money is booked only on the gateway's own signed word. */
async function bookMissed(context: Context, key: BillKey): Promise<void> {
  const missed = await context.db
    .selectDistinct({ paymentId: payments.id })
    .from(billLines)
    .innerJoin(
      payments,
      and(eq(payments.id, billLines.paymentId), eq(payments.gateway, key.gateway)),
    )
    .where(and(isOf(billLines, key), ne(payments.status, 'paid')));
  for (const { paymentId } of missed) {
    try {
      const receipt = await gatewayOf(context, key.gateway).query(paymentId);
      if (typeof receipt !== 'object') continue;
      await settlePayment(context, key.gateway, receipt);
      const { tradeNo, amountFen } = receipt;
      await putDifferences(context.db, key, [
        {
          ...{ kind: 'missed', state: 'mended', paymentId, refundId: '', tradeNo },
          ...{ theirFen: amountFen, ourFen: amountFen, closedAt: context.now() },
        },
      ]);
    } catch (error) {
      context.log.warn({ payment: paymentId, err: error }, 'A payment in a bill was not booked.');
    }
  }
}

const lacksBill = (bill: Bill, now: Date) =>
  bill.trouble !== null &&
  now >= lateAt(bill.day) &&
  (bill.parts.length < 2 || isProvisional(bill));

function whenAgain(bill: Bill, unsettled: Finding[], now: Date): Date | null {
  const { day, takenAt, trouble } = bill;
  const isKept = now < dueAt(addDays(day, KEPT_DAYS));
  if (unsettled.some(({ kind }) => isKept || kind !== 'no-bill')) return nextLook(day, now);
  if (!isKept || !isWanting(bill)) return null;
  // Once it is late, a missing bill that is not open has been dealt with, and an empty one is believed.
  if (trouble) return now < lateAt(day) ? nextLook(day, now) : null;
  if (bill.parts.length < 2 || isProvisional(bill)) return dueAt(day);
  return takenAt && takenAt < lateAt(day) ? lateAt(day) : null;
}

/** Holds what we have of a day's bill against our books, and books any payment in it that was missed. */
export async function checkDay(
  context: Context,
  key: BillKey,
  { isInPassing = false } = {},
): Promise<void> {
  await bookMissed(context, key);
  await withBillsLocked(context, key.gateway, async (tx) => {
    const [bill, now] = [await findBill(tx, key), context.now()];
    const findings = await findDifferences(tx, bill, now);
    if (lacksBill(bill, now)) findings.push(NO_BILL);
    const unsettled = await recordDifferences(tx, key, findings, now);
    // A look that fetched nothing must not put off the fetch that is planned.
    if (isInPassing && isWanting(bill) && bill.askAt) return;
    await tx
      .update(bills)
      .set({ askAt: whenAgain(bill, unsettled, now) })
      .where(isOf(bills, key));
  });
}
