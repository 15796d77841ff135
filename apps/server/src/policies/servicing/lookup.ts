import type {
  confirmOrderCode,
  FoundOrder,
  listOwnOrders,
  lookUpOrders,
  reopenOrder,
  sendOrderCode,
} from '@baodan/api-client';
import {
  checkHolderPhone,
  cleanIdNumber,
  cleanPhone,
  LIMITS,
  listErrors,
} from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { and, desc, eq, notInArray, or, sql } from 'drizzle-orm';
import { findPlan } from '../../catalogue/products/plans';
import type { Database } from '../../platform/database/open-database';
import type { Handler } from '../../platform/http/operation';
import { Refusal, refuseIfAny } from '../../platform/http/refusal';
import { countAgainst, takeBackCount } from '../../platform/limits/count-against';
import { inLanguage } from '../../platform/localized';
import { sendCodeTo, useUpCodeOf } from '../../platform/messages/sms-codes';
import { toYuan } from '../../platform/money';
import { maskAddress, maskName } from '../../platform/people/mask';
import { asChanged } from '../../sales/cover/as-changed';
import { policies, policyInsured, type Policy } from '../../sales/cover/tables';
import { withAliases } from '../../sales/orders/aliases';
import { insuredOf } from '../../sales/orders/find-order';
import { codeAddressOf, requireMayChange } from '../../sales/orders/holder-proof';
import { orderLink } from '../../sales/orders/order-link';
import { hasEnded, isPaid, wrongState } from '../../sales/orders/states';
import { orders, type Order } from '../../sales/orders/tables';
import { visibleOrder, visibleTo } from '../../sales/orders/visible';
import { changeViewer, logIn, viewerOf } from '../../sellers/logins/tokens';
import type { Viewer } from '../../sellers/logins/viewer';
import type { Context } from '../context';

import { coveredBy } from '../policies/find-policy';
import { transferOf } from './refunds-of';

const MOST_LISTED = 100;
const MOST_NAMED = 20;
const MISSES = { name: 'lookup-id', most: 20, seconds: 3_600 };

const NONE = {
  zh: '未找到保单。请核对投保时填写的手机号和投保人证件号码',
  en: 'No policy was found. Check the mobile number and the policyholder’s ID number that you gave when buying.',
};

/** A policy's people as they now are. Once it is cancelled, all whom it was for. */
export async function namedOn(
  db: Database,
  order: Order,
  policy: Policy | null,
  most: number = LIMITS.maxInsured,
) {
  if (!policy) return (await insuredOf(db, order)).slice(0, most);
  const stays = policy.cancelledAt ? undefined : eq(policyInsured.coverEnd, policy.endDate);
  return coveredBy(db, policy, stays).limit(most);
}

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
        or(
          notInArray(orders.status, ['draft', 'declined', 'closed']),
          sql`exists(select from refunds where order_id = ${orders.id} and status = 'awaiting-transfer')`,
        ),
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
        orderNo: order.orderNo,
        status: order.status,
        policyNo: policy?.policyNo,
        startDate,
        endDate,
      },
      productName: inLanguage(product.name, language),
      planName: inLanguage(findPlan(product, order.planCode).name, language),
      underCompany: inLanguage(product.insurer.name, language),
      revision: order.revision,
      transfer: policy ? undefined : await transferOf(db, order),
      insuredNames: (await namedOn(db, order, policy, MOST_NAMED)).map(({ name }) =>
        maskName(name),
      ),
      totalPremium: toYuan((await asChanged(db, order, policy)).totalFen),
    };
  });
  return Promise.all(found);
}

export const lookUp: Handler<Context, typeof lookUpOrders> = async (
  context,
  input,
  { language },
) => {
  const [mobile, idNumber] = [
    cleanPhone(input.holderTelephone),
    cleanIdNumber(input.holderIdNumber),
  ];
  refuseIfAny(
    listErrors('', {
      holderTelephone: checkHolderPhone(mobile),
      holderIdNumber: idNumber ? undefined : { code: 'idNumber.required', severity: 'error' },
    }),
  );
  await countAgainst(context, { name: 'lookup-phone', most: 20, seconds: 3_600 }, mobile);
  // A masked phone leaves only four digits to guess.
  await countAgainst(context, MISSES, idNumber);
  const viewer = { role: 'holder', mobile, idNumber } as const;
  const found = await ordersOf(context, viewer, language);
  if (found.length === 0) throw new Refusal('notFound', NONE);
  await takeBackCount(context, MISSES, idNumber);
  return { token: await logIn(context, viewer), orders: await withAliases(context, viewer, found) };
};

export const listOwn: Handler<Context, typeof listOwnOrders> = async (context, _, caller) =>
  ordersOf(context, await viewerOf(context, caller), caller.language);

export const sendCodeForOrder: Handler<Context, typeof sendOrderCode> = async (
  context,
  { policyId },
  caller,
) => {
  const { order } = await visibleOrder(context, policyId, caller);
  const address = codeAddressOf(order.holder);
  await sendCodeTo(context, address, {
    ...order,
    language: caller.namedLanguage ?? order.language,
  });
  return maskAddress(address);
};

export const provePhone: Handler<Context, typeof confirmOrderCode> = async (
  context,
  { policyId, code },
  caller,
) => {
  const { viewer, order } = await visibleOrder(context, policyId, caller);
  const address = codeAddressOf(order.holder);
  await useUpCodeOf(context, address, code);
  const proof =
    address === order.holder.mobile ? { provenPhone: address } : { provenEmail: address };
  if (viewer.role === 'holder') await changeViewer(context, caller, { ...viewer, ...proof });
  return null;
};

export const linkToOrder: Handler<Context, typeof reopenOrder> = async (
  context,
  { policyId },
  caller,
) => {
  const { viewer, order } = await visibleOrder(context, policyId, caller);
  requireMayChange(viewer, order);
  if (hasEnded(order) || isPaid(order) || order.kind !== 'new') throw wrongState(order);
  return orderLink(context, order);
};
