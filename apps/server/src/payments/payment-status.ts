import type {
  getPayMethods,
  getPaymentStatus,
  noticePayment,
  underwrite,
} from '@baodan/api-client';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { tryUnderwriting } from '../insurers/underwrite';
import { inLanguage } from '../localized';
import { findOrder } from '../orders/find-order';
import { hasEnded, isPaid, wrongState } from '../orders/states';
import { checkOrderPayments } from './check-payment';
import { methodsOf } from './methods';

export const NOT_YET = {
  zh: '如果您已支付，请稍等，保单/批单生成中！',
  en: 'If you have paid, wait a moment: your policy is on its way.',
};

export const notYet = () => new Refusal('pending', NOT_YET);

export const paymentStatus: Handler<typeof getPaymentStatus> = async ({ db }, { policyId }) => {
  const order = await findOrder(db, policyId);
  if (isPaid(order)) return null;
  throw hasEnded(order) ? wrongState(order) : notYet();
};

export const listPayMethods: Handler<typeof getPayMethods> = (context, input, { language }) =>
  methodsOf(context.catalogue.current(input.productCode), context.gateways).map(
    ({ code, name, kind }) => ({
      payMethod: code,
      name: inLanguage(name, language),
      kind,
    }),
  );

export const askAfterPayment: Handler<typeof noticePayment> = async (context, input, caller) => {
  await checkOrderPayments(context, input.policyId);
  return paymentStatus(context, input, caller);
};

/** After payment the order's own job is already asking, so there is only its state to tell. */
export const askInsurerNow: Handler<typeof underwrite> = async (context, { policyId }) => {
  const order = await tryUnderwriting(context, policyId);
  if (hasEnded(order)) throw wrongState(order);
  const { underwriting } = await context.catalogue.version(order.productVersion);
  return { status: order.status, paysFirst: underwriting === 'after-payment' };
};
