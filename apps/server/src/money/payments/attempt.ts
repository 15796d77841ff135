import { and, eq, inArray, sql } from 'drizzle-orm';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { Product } from '../../catalogue/products/product';
import { one } from '../../platform/database/one';
import type { Transaction } from '../../platform/database/open-database';
import { prepared, preparedWrite } from '../../platform/database/prepared';
import { randomId } from '../../platform/database/random-id';
import { Refusal } from '../../platform/http/refusal';
import { payPageUrl } from '../../platform/pages/addresses';
import { sha256 } from '../../platform/secrets/sha256';
import type { Seen } from '../../sales/orders/as-seen';
import { payDeadline } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import type { Context } from '../context';
import { ASK_SOONEST_MS } from './check-payment';
import { closePayments } from './close-payments';
import { gatewayOf, type Flow } from './gateways/gateway';
import { lockPayable } from './payable';
import { payments, type Payment } from './tables';

const ATTEMPT_MS = 15 * 60_000;
const ENOUGH_TO_PAY_MS = 60_000;
/** Each is asked about until it has expired. */
const MOST_ATTEMPTS = 20;
const TOO_MANY = {
  zh: '发起支付的次数过多，请使用已有的二维码，或 15 分钟后再试',
  en: 'Too many payments were started. Use a code that you have, or try again in 15 minutes.',
};

const GATEWAY_DOWN = {
  zh: '该支付方式暂时不可用，您未被扣款。请稍后重试或换一种方式',
  en: 'This way of paying is not answering, and you have not been charged. Try again, or pay another way.',
};

export interface Intent extends Seen {
  orderId: string;
  /** Any of the product's that has this gateway, unless given. */
  method: string | undefined;
  gateway: GatewayName;
  flow: Flow;
  payerAddress: string;
  /** The browser's `User-Agent`, which tells apart two phones behind one address. */
  payerAgent: string;
  payerId?: string | undefined;
  /** In place of this payer's attempt under way, which is closed. */
  renew?: boolean | undefined;
}

const unexpiredOf = prepared((db) =>
  db
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.orderId, sql.placeholder('orderId')),
        sql`${payments.expiresAt} > ${sql.placeholder('now')}`,
      ),
    ),
);

const insert = preparedWrite((db, row: typeof payments.$inferInsert) =>
  db.insert(payments).values(row).returning(),
);

/** A payer who asks again gets their attempt under way, so that a double click cannot make two. */
export async function liveAttempt(
  context: Context,
  tx: Transaction,
  order: Order,
  method: string,
  { gateway, flow, payerAddress, payerAgent, payerId, renew }: Intent,
): Promise<Payment> {
  const now = context.now().getTime();

  const payer = sha256([order.id, payerAddress, payerAgent, payerId].join('\n'));
  const unexpired = await unexpiredOf(tx, { orderId: order.id, now: new Date(now).toISOString() });
  const theirs = unexpired.filter(
    (attempt) => attempt.gateway === gateway && attempt.flow === flow && attempt.payer === payer,
  );
  const live = theirs.find(
    ({ status, expiresAt }) => status === 'pending' && expiresAt.getTime() > now + ENOUGH_TO_PAY_MS,
  );
  if (live && !renew) return live;
  const ids = theirs.map(({ id }) => id);
  if (renew) await closePayments(context, tx, order, inArray(payments.id, ids));
  if (unexpired.length >= MOST_ATTEMPTS) throw new Refusal('refused', TOO_MANY);
  // One by another way or payer stays open, since its code may be on a screen. Paying either closes both.
  const terms = { orderId: order.id, orderRevision: order.revision, amountFen: order.totalFen };
  const times = {
    askAt: new Date(now + ASK_SOONEST_MS),
    createdAt: new Date(now),
    expiresAt: new Date(Math.min(now + ATTEMPT_MS, payDeadline(order).getTime())),
  };
  return one(
    insert(tx, {
      ...{ id: randomId(), ...terms, ...times, method, gateway, flow, payer },
      ...{ account: `gateway:${gateway}`, status: 'pending' },
    }),
  );
}

/** Starts a payment at a gateway. Its row comes first, so that whatever the gateway does is asked about later. */
export async function attemptPayment(context: Context, intent: Intent) {
  const { payment, product } = await context.db.transaction(async (tx) => {
    const { order, product, method } = await lockPayable(
      context,
      tx,
      { ...intent, policyId: intent.orderId },
      ({ code, gateways }) => gateways.includes(intent.gateway) && code === (intent.method ?? code),
    );
    return { payment: await liveAttempt(context, tx, order, method.code, intent), product };
  });
  return openAtGateway(context, payment, intent, product);
}

/** Gets the address at which a stored attempt is paid. */
export async function openAtGateway(
  context: Context,
  payment: Payment,
  intent: Intent,
  product: Product,
): Promise<{ payUrl: string | undefined; expiresAt: Date }> {
  const { db, log } = context;
  if (payment.payUrl) return { ...payment, payUrl: payment.payUrl };

  // Outside the transaction, so that a slow gateway holds no lock.
  const returnUrl = `${payPageUrl(context, intent.orderId)}/done`;
  const payUrl = await gatewayOf(context, intent.gateway)
    .create({ ...payment, ...intent, description: product.name.zh, returnUrl })
    .catch((error: unknown) => {
      log.warn({ err: error }, 'A gateway did not start a payment.');
      throw new Refusal('serverError', GATEWAY_DOWN);
    });
  // The gateway has no such trade, so there is nothing to ask about.
  if (!payUrl) await db.delete(payments).where(eq(payments.id, payment.id));
  // The other flows' addresses last only minutes, and are asked for afresh.
  else if (intent.flow === 'qr')
    await db.update(payments).set({ payUrl }).where(eq(payments.id, payment.id));
  return { ...payment, payUrl };
}
