import type { mailPayLink, startPayment as call } from '@baodan/api-client';
import type { Caller, Handler } from '../../platform/http/operation';
import { countAgainst } from '../../platform/limits/count-against';
import { cannotSend, sendMail } from '../../platform/messages/send';
import { payPageUrl } from '../../platform/pages/addresses';
import { isPhone } from '../../platform/pages/device';
import { payLetter } from '../../sales/letters/letters';
import { setReturnUrl } from '../../sales/orders/annotate-order';
import { hasOrderToken } from '../../sales/orders/order-token';
import { payDeadline } from '../../sales/orders/states';
import type { Context } from '../context';
import { liveAttempt, openAtGateway, type Intent } from './attempt';
import type { Method } from './methods';
import { lockPayable } from './payable';

/** A phone pays on our page, and its link does not wait for a code from Alipay that nobody has asked for. */
function codeWanted(
  { code, kind, gateways: [gateway, another] }: Method,
  { policyId, renew }: { policyId: string; renew: boolean | undefined },
  { address, agent }: Caller,
): Intent | undefined {
  if (kind !== 'qr' || !gateway || another) return;
  if (gateway === 'alipay' && !renew && isPhone(agent)) return;
  return {
    orderId: policyId,
    method: code,
    gateway,
    flow: 'qr',
    payerAddress: address,
    payerAgent: agent,
    renew,
  };
}

export const startPayment: Handler<Context, typeof call> = async (
  context,
  { payMethod, returnUrl = '', renew, ...seen },
  caller,
) => {
  const { policyId } = seen;
  // Or whoever saw an order's id could put a link of their own on our page.
  const mayReturn =
    hasOrderToken(context, policyId, caller) &&
    /^https?:/.test(caller.origin ?? '') &&
    returnUrl.startsWith(`${caller.origin}/`);
  const { order, product, method, started } = await context.db.transaction(async (tx) => {
    const payable = await lockPayable(
      context,
      tx,
      seen,
      ({ code, gateways }) => code === payMethod && gateways.length > 0,
    );
    if (mayReturn) await setReturnUrl(tx, policyId, returnUrl);
    const intent = codeWanted(payable.method, { policyId, renew }, caller);
    if (!intent) return { ...payable, started: undefined };
    const payment = await liveAttempt(context, tx, payable.order, payMethod, intent);
    return { ...payable, started: { payment, intent } };
  });

  const {
    kind,
    gateways: [gateway, another],
  } = method;
  const pageUrl = `${payPageUrl(context, policyId)}?method=${payMethod}`;
  const attempt =
    started && (await openAtGateway(context, started.payment, started.intent, product));
  const { payUrl = pageUrl, expiresAt } = attempt?.payUrl
    ? attempt
    : { expiresAt: payDeadline(order) };
  return {
    payUrl,
    pageUrl,
    ...(!another && {
      walletUrl: `${payPageUrl(context, policyId)}/${gateway}?method=${payMethod}&revision=${order.revision}`,
    }),
    kind,
    expiresAt: expiresAt.toISOString(),
    sandbox: context.settings.sandbox,
  };
};

export const sendPayLink: Handler<Context, typeof mailPayLink> = async (context, seen) => {
  const { policyId } = seen;
  if (!context.messengers.mail) throw cannotSend();
  await countAgainst(context, { name: 'pay-link', most: 3, seconds: 3_600 }, policyId);
  await context.db.transaction(async (tx) => {
    const { order } = await lockPayable(context, tx, seen, ({ gateways }) => gateways.length > 0);
    await context.queue.enqueue(
      tx,
      sendMail,
      payLetter(context, order, payPageUrl(context, policyId)),
    );
  });
  return null;
};
