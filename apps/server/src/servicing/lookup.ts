import type {
  confirmOrderCode,
  FoundOrder,
  listOwnOrders,
  lookUpOrders,
  reopenOrder,
  sendOrderCode,
} from '@baodan/api-client';
import { checkPhone, cleanIdNumber, cleanPhone, listErrors } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { and, desc, eq, notInArray } from 'drizzle-orm';
import type { Context } from '../context';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { countAgainst } from '../limits/count-against';
import { inLanguage } from '../localized';
import { changeViewer, logIn, viewerOf } from '../logins/tokens';
import { requireMayChange, requireMobile, visibleTo, type Viewer } from '../logins/viewer';
import { sendCode, useUpCode } from '../messages/sms-codes';
import { insuredOf } from '../orders/find-order';
import { orderLink } from '../orders/order-link';
import { hasEnded, isPaid, wrongState } from '../orders/states';
import { orders } from '../orders/tables';
import { maskName, maskNumber } from '../people/mask';
import { policies } from '../policies/tables';
import { toYuan } from '../pricing/money';
import { findPlan } from '../products/plans';
import { visibleOrder } from './visible';

const MOST_LISTED = 100;
const MOST_NAMED = 20;

const NONE = {
  zh: '未找到保单。请核对投保时填写的手机号和投保人证件号码',
  en: 'No policy was found. Check the mobile number and the policyholder’s ID number that you gave when buying.',
};

async function ordersOf(
  { db, catalogue }: Context,
  viewer: Viewer,
  language: Language,
): Promise<FoundOrder[]> {
  const rows = await db
    .select({ order: orders, policy: policies })
    .from(orders)
    .leftJoin(policies, eq(policies.orderId, orders.id))
    .where(
      and(
        visibleTo(viewer),
        eq(orders.kind, 'new'),
        notInArray(orders.status, ['draft', 'declined', 'closed']),
      ),
    )
    .orderBy(desc(orders.createdAt))
    .limit(MOST_LISTED);
  const found = rows.map(async ({ order, policy }) => {
    const product = await catalogue.version(order.productVersion);
    const { startDate, endDate } = policy ?? order;
    return {
      ...{
        policyId: order.id,
        status: order.status,
        policyNo: policy?.policyNo,
        startDate,
        endDate,
      },
      productName: inLanguage(product.name, language),
      planName: inLanguage(findPlan(product, order.planCode).name, language),
      underCompany: inLanguage(product.insurer.name, language),
      insuredNames: (await insuredOf(db, order))
        .slice(0, MOST_NAMED)
        .map(({ name }) => maskName(name)),
      totalPremium: toYuan(order.totalFen),
    };
  });
  return Promise.all(found);
}

export const lookUp: Handler<typeof lookUpOrders> = async (context, input, { language }) => {
  const [mobile, idNumber] = [
    cleanPhone(input.holderTelephone),
    cleanIdNumber(input.holderIdNumber),
  ];
  refuseIfAny(
    listErrors('', {
      holderTelephone: checkPhone(mobile),
      holderIdNumber: idNumber ? undefined : { code: 'idNumber.required', severity: 'error' },
    }),
  );
  await countAgainst(context, { name: 'lookup-phone', most: 20, seconds: 3_600 }, mobile);
  const viewer = { role: 'holder', mobile, idNumber } as const;
  const found = await ordersOf(context, viewer, language);
  if (found.length === 0) throw new Refusal('notFound', NONE);
  return { token: await logIn(context, viewer), orders: found };
};

export const listOwn: Handler<typeof listOwnOrders> = async (context, _, caller) =>
  ordersOf(context, await viewerOf(context, caller), caller.language);

export const sendCodeForOrder: Handler<typeof sendOrderCode> = async (
  context,
  { policyId },
  caller,
) => {
  const { mobile: phone } = (await visibleOrder(context, policyId, caller)).order.holder;
  requireMobile(phone);
  await sendCode(context, { phone });
  return maskNumber(phone);
};

export const provePhone: Handler<typeof confirmOrderCode> = async (
  context,
  { policyId, code },
  caller,
) => {
  const { viewer, order } = await visibleOrder(context, policyId, caller);
  await useUpCode(context, { phone: order.holder.mobile, code });
  if (viewer.role === 'holder')
    await changeViewer(context, caller, { ...viewer, provenPhone: order.holder.mobile });
  return null;
};

export const linkToOrder: Handler<typeof reopenOrder> = async (context, { policyId }, caller) => {
  const { viewer, order } = await visibleOrder(context, policyId, caller);
  requireMayChange(viewer, order);
  if (hasEnded(order) || isPaid(order) || order.kind !== 'new') throw wrongState(order);
  return orderLink(context, order);
};
