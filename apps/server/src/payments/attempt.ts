import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import { Refusal } from '../http/refusal';
import { payDeadline } from '../orders/states';
import type { Order } from '../orders/tables';
import { payPageUrl } from '../pay-page/address';
import { ASK_SOONEST_MS, gatewayOf } from './check-payment';
import type { Flow, GatewayName } from './gateways/gateway';
import { lockPayable } from './payable';
import { payments, type Payment } from './tables';

const ATTEMPT_MS = 15 * 60_000;
const ENOUGH_TO_PAY_MS = 60_000;

const GATEWAY_DOWN = {
  zh: '该支付方式暂时不可用，您未被扣款。请稍后重试或换一种方式',
  en: 'This way of paying is not answering, and you have not been charged. Try again, or pay another way.',
};

export interface Intent {
  orderId: string;
  /** Any of the product's that has this gateway, unless given. */
  method: string | undefined;
  gateway: GatewayName;
  flow: Flow;
  payerAddress: string;
  payerId?: string | undefined;
}

/** Asking again gives the attempt under way, so that a double click cannot make two. */
async function liveAttempt(
  context: Context,
  tx: Transaction,
  order: Order,
  method: string,
  { gateway, flow }: Intent,
): Promise<Payment> {
  const now = context.now().getTime();
  const isLive = and(
    eq(payments.status, 'pending'),
    gt(payments.expiresAt, new Date(now + ENOUGH_TO_PAY_MS)),
  );
  const [live] = await tx
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.orderId, order.id),
        eq(payments.gateway, gateway),
        eq(payments.flow, flow),
        isLive,
      ),
    );
  if (live) return live;
  // One by another way stays open, since its code may be on a screen. Paying either closes both.
  const terms = { orderId: order.id, orderRevision: order.revision, amountFen: order.totalFen };
  const times = {
    askAt: new Date(now + ASK_SOONEST_MS),
    createdAt: new Date(now),
    expiresAt: new Date(Math.min(now + ATTEMPT_MS, payDeadline(order).getTime())),
  };
  return one(
    tx
      .insert(payments)
      .values({
        id: randomId(),
        ...terms,
        ...times,
        method,
        gateway,
        flow,
        account: `gateway:${gateway}`,
        status: 'pending',
      })
      .returning(),
  );
}

/** Starts a payment at a gateway. Its row comes first, so that whatever the gateway does is asked about later. */
export async function attemptPayment(
  context: Context,
  intent: Intent,
): Promise<{ payUrl: string; expiresAt: Date }> {
  const { db, log } = context;
  const { payment, description } = await db.transaction(async (tx) => {
    const { order, product, method } = await lockPayable(
      context,
      tx,
      intent.orderId,
      ({ code, gateways }) => gateways.includes(intent.gateway) && code === (intent.method ?? code),
    );
    return {
      payment: await liveAttempt(context, tx, order, method.code, intent),
      description: product.name.zh,
    };
  });
  if (payment.payUrl) return { ...payment, payUrl: payment.payUrl };

  // Outside the transaction, so that a slow gateway holds no lock.
  const returnUrl = `${payPageUrl(context, intent.orderId)}/done`;
  const payUrl = await gatewayOf(context, intent.gateway)
    .create({ ...payment, ...intent, description, returnUrl })
    .catch((error: unknown) => {
      log.warn({ err: error }, 'A gateway did not start a payment.');
      throw new Refusal('serverError', GATEWAY_DOWN);
    });
  // The other flows' addresses last only minutes, and are asked for afresh.
  if (intent.flow === 'qr')
    await db.update(payments).set({ payUrl }).where(eq(payments.id, payment.id));
  return { ...payment, payUrl };
}
