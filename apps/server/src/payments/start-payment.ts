import type { mailPayLink, startPayment as call } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import type { Handler } from '../http/operation';
import { countAgainst } from '../limits/count-against';
import { payLetter } from '../messages/letters';
import { cannotSend, sendMail } from '../messages/send';
import { hasOrderToken } from '../orders/order-token';
import { payDeadline } from '../orders/states';
import { orders } from '../orders/tables';
import { payPageUrl } from '../pay-page/address';
import { attemptPayment } from './attempt';
import { lockPayable } from './payable';

export const startPayment: Handler<typeof call> = async (
  context,
  { policyId, payMethod, returnUrl = '' },
  caller,
) => {
  // Or whoever saw an order's id could put a link of their own on our page.
  const mayReturn =
    hasOrderToken(context, policyId, caller) &&
    /^https?:/.test(caller.origin ?? '') &&
    returnUrl.startsWith(`${caller.origin}/`);
  const { order, method } = await context.db.transaction(async (tx) => {
    const payable = await lockPayable(
      context,
      tx,
      policyId,
      ({ code, gateways }) => code === payMethod && gateways.length > 0,
    );
    if (mayReturn) await tx.update(orders).set({ returnUrl }).where(eq(orders.id, policyId));
    return payable;
  });

  const {
    kind,
    gateways: [gateway, another],
  } = method;
  const pageUrl = `${payPageUrl(context, policyId)}?method=${payMethod}`;
  const { payUrl, expiresAt } =
    kind === 'qr' && gateway && !another
      ? await attemptPayment(context, {
          orderId: policyId,
          method: payMethod,
          gateway,
          flow: 'qr',
          payerAddress: caller.address,
        })
      : { payUrl: pageUrl, expiresAt: payDeadline(order) };
  return {
    payUrl,
    pageUrl,
    kind,
    expiresAt: expiresAt.toISOString(),
    sandbox: context.settings.sandbox,
  };
};

export const sendPayLink: Handler<typeof mailPayLink> = async (context, { policyId }) => {
  if (!context.messengers.mail) throw cannotSend();
  await countAgainst(context, { name: 'pay-link', most: 3, seconds: 3_600 }, policyId);
  await context.db.transaction(async (tx) => {
    const { order } = await lockPayable(
      context,
      tx,
      policyId,
      ({ gateways }) => gateways.length > 0,
    );
    await context.queue.enqueue(
      tx,
      sendMail,
      payLetter(context, order, payPageUrl(context, policyId)),
    );
  });
  return null;
};
