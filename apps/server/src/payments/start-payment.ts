import type { startPayment as call } from '@baodan/api-client';
import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { lockOrder } from '../orders/find-order';
import { wrongState } from '../orders/states';
import type { Order } from '../orders/tables';
import { closePayments } from './close-payments';
import { methodsOf } from './methods';
import { payDeadline } from './pay-deadline';
import { payments, type Payment } from './tables';

const ATTEMPT_MS = 15 * 60_000;
const ENOUGH_TO_PAY_MS = 60_000;

const NO_METHOD = {
  zh: '本产品不支持该支付方式，请重新选择',
  en: 'This product cannot be paid for that way. Choose another method.',
};
const TOO_LATE = {
  zh: '开始日期已过，请返回修改出行日期',
  en: 'The start date has passed. Go back and change the dates.',
};

/** Asking again gives the attempt under way, so that a double click cannot make two. */
async function liveAttempt(
  context: Context,
  tx: Transaction,
  order: Order,
  method: Pick<Payment, 'method' | 'gateway'>,
): Promise<Payment> {
  const now = context.now().getTime();
  const [live] = await tx
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.orderId, order.id),
        eq(payments.status, 'pending'),
        eq(payments.method, method.method),
        gt(payments.expiresAt, new Date(now + ENOUGH_TO_PAY_MS)),
      ),
    );
  if (live) return live;
  await closePayments(context, tx, order);
  const attempt = {
    id: randomId(),
    orderId: order.id,
    orderRevision: order.revision,
    amountFen: order.totalFen,
    expiresAt: new Date(Math.min(now + ATTEMPT_MS, payDeadline(order).getTime())),
  };
  return one(
    tx
      .insert(payments)
      .values({ ...attempt, ...method, status: 'pending' })
      .returning(),
  );
}

export const startPayment: Handler<typeof call> = async (context, { policyId, payMethod }) => {
  const { db, catalogue, gateways, settings } = context;
  const { payment, kind, description } = await db.transaction(async (tx) => {
    const order = await lockOrder(tx, policyId);
    if (order.status !== 'unpaid') throw wrongState(order);
    if (context.now() >= payDeadline(order)) throw new Refusal('wrongState', TOO_LATE);
    const product = catalogue.travelOnSale(order.productCode);
    const method = methodsOf(product).find(({ code }) => code === payMethod);
    if (!method) throw new Refusal('refused', NO_METHOD);
    const { gateway, kind } = method;
    const payment = await liveAttempt(context, tx, order, { method: payMethod, gateway });
    return { payment, kind, description: product.name.zh };
  });

  // The gateway is asked outside the transaction, so a slow one holds no lock.
  let { payUrl } = payment;
  if (!payUrl) {
    payUrl = await gateways[payment.gateway].create({
      ...payment,
      description,
      flow: 'qr',
      returnUrl: settings.publicUrl,
      payerAddress: '127.0.0.1',
    });
    await db.update(payments).set({ payUrl }).where(eq(payments.id, payment.id));
  }
  return { payUrl, kind, expiresAt: payment.expiresAt.toISOString(), sandbox: settings.sandbox };
};
