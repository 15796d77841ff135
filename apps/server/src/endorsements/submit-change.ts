import type { getBatchStatus, quoteChange, submitChange } from '@baodan/api-client';
import { one } from '../database/one';
import { randomId } from '../database/random-id';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { requireMayChange } from '../logins/viewer';
import { findOrder } from '../orders/find-order';
import { claimCover } from '../orders/other-cover';
import { insertPeople } from '../orders/people';
import { hasEnded, wrongState } from '../orders/states';
import { orders } from '../orders/tables';
import { issuePolicy } from '../policies/issue-policy';
import { toFen, toYuan } from '../pricing/money';
import { lockForChange, requireRunning } from '../servicing/lock-for-change';
import { visiblePolicy } from '../servicing/visible';
import { changeLines, priceChange } from './price-change';

const CHANGED = {
  zh: '保单或保费已有变化，请重新试算后再提交',
  en: 'The policy or the price has changed. Work it out again, and then submit.',
};

export const quote: Handler<typeof quoteChange> = async (context, change, caller) => {
  const { viewer, ...contract } = await visiblePolicy(context, change, caller);
  requireMayChange(viewer, contract.order);
  requireRunning(contract, context.now());
  const { joiners, leavers, netFen, days } = await priceChange(
    context,
    context.db,
    contract,
    change,
  );
  return {
    version: contract.policy.version,
    lines: changeLines(joiners, leavers, days),
    totalPremium: toYuan(netFen),
  };
};

/** One that costs nothing, or refunds, is paid from the start. */
export const submit: Handler<typeof submitChange> = async (context, change, caller) => {
  const found = await visiblePolicy(context, change, caller);
  requireMayChange(found.viewer, found.order);
  return context.db.transaction(async (tx) => {
    const { policy, order } = await lockForChange(context, tx, found.policy);
    if (policy.version !== change.version) throw new Refusal('priceChanged', CHANGED);
    const { product, joiners, leavers, netFen } = await priceChange(
      context,
      tx,
      { policy, order },
      change,
    );
    if (netFen !== toFen(change.totalPremium)) throw new Refusal('priceChanged', CHANGED);

    const now = context.now();
    const endorsement = await one(
      tx
        .insert(orders)
        .values({
          ...order,
          ...{
            id: randomId(),
            kind: 'endorsement',
            endorsedPolicyId: policy.id,
            revision: 1,
            requestHash: null,
            invoice: null,
            returnUrl: null,
          },
          ...{
            startDate: change.effectiveDate,
            endDate: policy.endDate,
            createdAt: undefined,
            underwrittenAt: now,
          },
          ...(netFen > 0
            ? { status: 'unpaid', totalFen: netFen, paidAt: null }
            : { status: 'paid', totalFen: 0, paidAt: now }),
          change: { leavers, refundFen: Math.max(0, -netFen) },
        })
        .returning(),
    );
    await insertPeople(tx, endorsement.id, joiners);
    refuseIfAny(await claimCover(tx, product, endorsement));
    if (netFen <= 0) await context.queue.enqueue(tx, issuePolicy, { orderId: endorsement.id });
    return endorsement.id;
  });
};

export const batchStatus: Handler<typeof getBatchStatus> = async ({ db }, { policyId }) => {
  const order = await findOrder(db, policyId);
  if (hasEnded(order)) throw wrongState(order);
  return { payFlag: order.status === 'issued' ? 'Y' : 'N', status: order.status };
};
