import type { cancelApplication, checkCancellable, deleteOrder } from '@baodan/api-client';
import { and, eq } from 'drizzle-orm';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { requireMayChange } from '../logins/viewer';
import { findOrder, lockOrder } from '../orders/find-order';
import { hasEnded, isPaid, moveOrder, wrongState } from '../orders/states';
import { orders } from '../orders/tables';
import { checkOrderPayments } from '../payments/check-payment';
import { closePayments } from '../payments/close-payments';
import { payments } from '../payments/tables';
import { visibleOrder } from '../servicing/visible';

const IS_A_QUOTATION = {
  zh: '这是一张询价单，可以直接删除',
  en: 'This is a quotation, which can simply be deleted.',
};
const KEPT = {
  zh: '只能删除询价单，或已关闭且从未收款的订单',
  en: 'Only a quotation, or a closed order that never took money, can be deleted.',
};

export const precheck: Handler<typeof checkCancellable> = async (context, { policyId }, caller) => {
  const { viewer, order: before } = await visibleOrder(context, policyId, caller);
  requireMayChange(viewer, before);
  await checkOrderPayments(context, policyId);
  const order = await findOrder(context.db, policyId);
  const refusal = order.draft
    ? new Refusal('wrongState', IS_A_QUOTATION)
    : (isPaid(order) || hasEnded(order)) && wrongState(order);
  return refusal
    ? { isCancellable: false, reason: refusal.toEnvelope(caller.language).returnMsg }
    : { isCancellable: true };
};

/** A payment that arrives all the same is refunded. */
export const withdraw: Handler<typeof cancelApplication> = async (context, key, caller) => {
  const { reason } = await precheck(context, key, caller);
  if (reason) throw new Refusal('wrongState', { zh: reason, en: reason });
  await context.db.transaction(async (tx) =>
    closePayments(context, tx, await moveOrder(tx, await lockOrder(tx, key.policyId), 'closed')),
  );
  return null;
};

export const remove: Handler<typeof deleteOrder> = async (context, { policyId }, caller) => {
  await visibleOrder(context, policyId, caller);
  await context.db.transaction(async (tx) => {
    const order = await lockOrder(tx, policyId);
    const tookMoney = await tx.$count(
      payments,
      and(eq(payments.orderId, policyId), eq(payments.status, 'paid')),
    );
    if (tookMoney || !['draft', 'closed', 'declined'].includes(order.status))
      throw new Refusal('wrongState', KEPT);
    if (order.status !== 'closed') await moveOrder(tx, order, 'closed');
    await tx
      .update(orders)
      .set({ isDeleted: true, draft: null, requestHash: null })
      .where(eq(orders.id, policyId));
  });
  return null;
};
