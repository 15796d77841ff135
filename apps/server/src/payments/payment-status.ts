import type { getPayMethods, getPaymentStatus } from '@baodan/api-client';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { inLanguage } from '../localized';
import { findOrder } from '../orders/find-order';
import { hasEnded, isPaid, wrongState } from '../orders/states';
import { methodsOf } from './methods';

const NOT_YET = {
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
  methodsOf(context.catalogue.travelOnSale(input.productCode)).map(({ code, name, kind }) => ({
    payMethod: code,
    name: inLanguage(name, language),
    kind,
  }));
