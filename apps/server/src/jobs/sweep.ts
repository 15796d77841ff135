import { chinaDate } from '@baodan/validators';
import { and, eq, inArray, isNotNull, lt, notExists, sql, type AnyColumn } from 'drizzle-orm';
import type { Context } from '../context';
import { underwriteOrder } from '../insurers/underwrite';
import { forgetOldCounts } from '../limits/count-against';
import { forgetOldLogins } from '../logins/tokens';
import { forgetOldCodes } from '../messages/sms-codes';
import { lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import { orders } from '../orders/tables';
import { checkDuePayments } from '../payments/check-payment';
import { sendRefund } from '../payments/refund-payment';
import { payments, refunds } from '../payments/tables';
import { issuePolicy } from '../policies/issue-policy';
import { eraseAbandoned } from '../retention/erase-abandoned';
import type { Job } from './queue';

const EVERY_MS = 5_000;
const AT_A_TIME = 100;

/** An order stays open while any attempt on it may yet turn out to have been paid in time. */
async function closeLapsedOrders({ db, now }: Context): Promise<void> {
  const isLapsed = and(
    inArray(orders.status, ['unpaid', 'underwriting', 'awaiting-upload']),
    lt(orders.startDate, chinaDate(now())),
  );
  const unsettled = db
    .select()
    .from(payments)
    .where(and(eq(payments.orderId, orders.id), isNotNull(payments.askAt)));
  for (const { id } of await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(isLapsed, notExists(unsettled)))
    .limit(AT_A_TIME)) {
    await db.transaction(async (tx) => {
      const order = await lockOrder(tx, id);
      if (await tx.$count(orders, and(eq(orders.id, id), isLapsed)))
        await moveOrder(tx, order, 'closed');
    });
  }
}

const hasNoJob = ({ name }: Job, field: string, id: AnyColumn) =>
  sql`${id} not in (select data->>${field} from pgboss.job where name = ${name} and state < 'completed')`;

/** Whatever is still waiting for a job that has given up, or was lost, gets a new one. */
function restartStalledWork({ db, queue }: Context): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('baodan sweeps'))`);
    for (const [status, job] of [
      ['paid', issuePolicy],
      ['underwriting', underwriteOrder],
    ] as const) {
      const stalled = and(eq(orders.status, status), hasNoJob(job, 'orderId', orders.id));
      for (const data of await tx
        .select({ orderId: orders.id })
        .from(orders)
        .where(stalled)
        .limit(AT_A_TIME))
        await queue.enqueue(tx, job, data);
    }
    const stalled = and(
      eq(refunds.status, 'pending'),
      hasNoJob(sendRefund, 'refundId', refunds.id),
    );
    for (const data of await tx
      .select({ refundId: refunds.id })
      .from(refunds)
      .where(stalled)
      .limit(AT_A_TIME))
      await queue.enqueue(tx, sendRefund, data);
  });
}

/** Finds what no request and no job would. Any number of servers may do it at once. */
export async function sweep(context: Context): Promise<void> {
  for (const step of [
    checkDuePayments,
    closeLapsedOrders,
    restartStalledWork,
    forgetOldCounts,
    forgetOldCodes,
    forgetOldLogins,
    eraseAbandoned,
  ]) {
    await step(context).catch((error: unknown) =>
      context.log.warn({ err: error }, 'A sweep failed.'),
    );
  }
}

export function keepSweeping(context: Context): { close: () => Promise<void> } {
  let running: Promise<void> | undefined;
  const timer = setInterval(
    () => void (running ??= sweep(context).finally(() => (running = undefined))),
    EVERY_MS,
  );
  return {
    async close() {
      clearInterval(timer);
      await running;
    },
  };
}
