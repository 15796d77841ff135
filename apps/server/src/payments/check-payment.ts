import { and, asc, eq, inArray, isNotNull, lte, ne, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Job } from '../jobs/queue';
import type { Gateway, GatewayName } from './gateways/gateway';
import { settlePayment } from './settle-payment';
import { payments, type Payment } from './tables';

// A notification may never come, so every attempt is asked about until nothing more can come of it.

export const ASK_SOONEST_MS = 5_000;
/** Alipay has not heard of a payment until the payer logs in, so "unpaid" is final only well after its end. */
const GRACE_MS = 10 * 60_000;
const AT_A_TIME = 200;
const AT_ONCE = 5;

export function gatewayOf({ gateways }: Context, name: GatewayName): Gateway {
  const gateway = gateways[name];
  if (!gateway) throw new Error(`The merchant account for ${name} is not set up.`);
  return gateway;
}

async function askGateway(context: Context, payment: Payment): Promise<void> {
  const { id, gateway: name, status, expiresAt } = payment;
  if (!name || status === 'paid') return;
  const gateway = gatewayOf(context, name);
  const overdueMs = context.now().getTime() - expiresAt.getTime();
  const found = await gateway.query(id);
  if (typeof found === 'object') return settlePayment(context, name, found);
  if (found === 'closed' || overdueMs >= GRACE_MS) {
    await context.db
      .update(payments)
      .set({ status: 'closed', askAt: null })
      .where(and(eq(payments.id, id), ne(payments.status, 'paid')));
  } else if (status === 'closed' || overdueMs >= 0) await gateway.close(id);
}

export const checkPayment: Job<{ id: string }> = {
  name: 'check-payment',
  run: async (context, { id }) =>
    askGateway(context, await one(context.db.select().from(payments).where(eq(payments.id, id)))),
};

async function askAbout(context: Context, list: Payment[]): Promise<void> {
  const waiting = list.values();
  const work = async () => {
    for (const payment of waiting) {
      await askGateway(context, payment).catch((error: unknown) =>
        context.log.warn({ payment: payment.id, err: error }, 'A gateway did not answer.'),
      );
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

export async function checkOrderPayments(context: Context, orderId: string): Promise<void> {
  await askAbout(
    context,
    await context.db
      .select()
      .from(payments)
      .where(and(eq(payments.orderId, orderId), isNotNull(payments.askAt))),
  );
}

/** Each is put off by a quarter of its age, from five seconds to five minutes, which also keeps other servers from it. */
export async function checkDuePayments(context: Context): Promise<void> {
  const { db } = context;
  const now = sql`${context.now().toISOString()}::timestamptz`;
  const due = db
    .select({ id: payments.id })
    .from(payments)
    .where(lte(payments.askAt, now))
    .orderBy(asc(payments.askAt))
    .limit(AT_A_TIME)
    .for('update', { skipLocked: true });
  const askAt = sql`${now} + least(greatest((${now} - ${payments.createdAt}) / 4, interval '5 s'), interval '5 min')`;
  await askAbout(
    context,
    await db
      .update(payments)
      .set({ askAt })
      .where(and(inArray(payments.id, due), isNotNull(payments.askAt)))
      .returning(),
  );
}
