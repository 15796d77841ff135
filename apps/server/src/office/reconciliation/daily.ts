import { addDays, chinaDate, periodDays } from '@baodan/validators';
import { and, between, desc, eq, lte, min } from 'drizzle-orm';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import { payments } from '../../money/payments/tables';
import { one } from '../../platform/database/one';
import type { Context } from '../context';
import { dueAt, isWanting, KEPT_DAYS, lastDueDay } from './bill-days';
import { checkDay } from './check-day';
import { reconcileDay } from './reconcile-day';
import { bills } from './tables';

/** How long other servers leave a day to the one that has taken it. */
const LEASE_MS = 10 * 60_000;

/** Every day since the first payment gets a row, as far back as the providers keep bills. */
async function noteDueDays({ db, now }: Context, gateway: GatewayName): Promise<void> {
  const { since } = await one(
    db
      .select({ since: min(payments.paidAt) })
      .from(payments)
      .where(eq(payments.gateway, gateway)),
  );
  if (!since) return;
  const last = lastDueDay(now());
  const length = Math.min(periodDays(chinaDate(since), last), KEPT_DAYS);
  const isDue = and(
    eq(bills.gateway, gateway),
    between(bills.day, addDays(last, 1 - length), last),
  );
  if ((await db.$count(bills, isDue)) >= length) return;
  const days = Array.from({ length }, (_, back) => addDays(last, -back));
  await db
    .insert(bills)
    .values(days.map((day) => ({ gateway, day, askAt: dueAt(day) })))
    .onConflictDoNothing();
}

/** Takes one day that is due, the latest first: fetches its bill, or looks again at what is unsettled in it. */
export async function reconcileDueDay(context: Context, gateway: GatewayName): Promise<void> {
  const { db, now } = context;
  if (!context.gateways[gateway]) return;
  await noteDueDays(context, gateway);
  const isDue = and(eq(bills.gateway, gateway), lte(bills.askAt, now()));
  const latest = db
    .select({ day: bills.day })
    .from(bills)
    .where(isDue)
    .orderBy(desc(bills.day))
    .limit(1)
    .for('update', { skipLocked: true });
  const [bill] = await db
    .update(bills)
    .set({ askAt: new Date(now().getTime() + LEASE_MS) })
    .where(and(isDue, eq(bills.day, latest)))
    .returning();
  if (bill) await (isWanting(bill) ? reconcileDay : checkDay)(context, bill);
}
