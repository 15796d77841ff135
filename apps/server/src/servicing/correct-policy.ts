import type { Correction, correctPolicy } from '@baodan/api-client';
import {
  checkPeriod,
  checkTravellers,
  cleanTraveller,
  isPassport,
  listErrors,
  type Traveller,
} from '@baodan/validators';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { ASK_AGAIN_SECONDS } from '../insurers/underwrite';
import { tryNow } from '../jobs/queue';
import { requireMayChange } from '../logins/viewer';
import { findOrder } from '../orders/find-order';
import { claimCover } from '../orders/other-cover';
import { asTraveller, insertPeople, insuredRows, personOn } from '../orders/people';
import { orders } from '../orders/tables';
import { coveredBy, type Contract } from '../policies/find-policy';
import { issuePolicy } from '../policies/issue-policy';
import { price } from '../pricing/price';
import { findPlan } from '../products/plans';
import { limitsOf } from '../products/rules';
import { describePolicy } from './describe-policy';
import { lockForChange } from './lock-for-change';
import { visiblePolicy } from './visible';

const STARTED = {
  zh: '保障已经开始，不能再修改。请联系客服',
  en: 'Cover has started, so this can no longer be changed. Call us.',
};
const TRIPS_ONLY = {
  zh: '只有旅行保单可以在线改期',
  en: 'Only a travel policy can be changed this way.',
};
const SAME = { zh: '没有需要修改的内容', en: 'Nothing is different from the policy as it stands.' };
const OTHER_PRICE = {
  zh: '新的日期会改变保费。请保持天数相近，或退保（起保前全额退款）后重新投保',
  en: 'These dates would change the premium. Keep the trip about as long, or cancel for a full refund and buy again.',
};
const DECLINED = {
  zh: '保险公司未同意本次修改，原保单继续有效',
  en: 'The insurer did not agree to this change, and the policy stands as it was.',
};

function corrected(
  person: Traveller,
  { pinyin, passportNumber }: Partial<Traveller> = {},
): Traveller {
  return cleanTraveller({
    ...person,
    ...(pinyin && { pinyin }),
    ...(passportNumber && {
      passportNumber,
      ...(isPassport(person.idType) && { idNumber: passportNumber }),
    }),
  });
}

/** A correction is an endorsement that costs nothing, and so is paid from the start. */
async function placeCorrection(
  context: Context,
  tx: Transaction,
  { policy, order }: Contract,
  correction: Correction,
): Promise<string> {
  const now = context.now();
  if (order.family !== 'travel') throw new Refusal('refused', TRIPS_ONLY);
  if (now >= policy.startsAt) throw new Refusal('wrongState', STARTED);
  const period = {
    startDate: correction.startDate || policy.startDate,
    endDate: correction.endDate || policy.endDate,
  };
  const before = (await coveredBy(tx, policy)).map((row) => asTraveller(personOn(row)));
  const after = before.map((person, at) =>
    corrected(
      person,
      correction.insured?.find(({ position }) => position === at),
    ),
  );
  const stateOf = (dates: typeof period, people: Traveller[]) =>
    JSON.stringify([dates.startDate, dates.endDate, people.map((one) => corrected(one))]);
  if (stateOf(period, after) === stateOf(policy, before)) throw new Refusal('refused', SAME);

  const product = await context.catalogue.version(order.productVersion, tx);
  const limits = limitsOf(product, now);
  refuseIfAny([
    ...listErrors('', checkPeriod(period, limits)),
    ...checkTravellers(after, { ...order.cover, ...period }, limits).flatMap((found, at) =>
      listErrors(`salInsuredList[${at}]`, found),
    ),
  ]);
  const priced = price(
    product,
    findPlan(product, order.planCode),
    { ...period, percent: order.adjustment?.percent },
    after,
  );
  if (priced.totalFen !== order.totalFen) throw new Refusal('refused', OTHER_PRICE);

  // A holder who travels is looked up by the number that has been put right.
  const self = after[before.findIndex(({ idNumber }) => idNumber === order.holder.idNumber)];
  const holder = { ...order.holder, idNumber: self?.idNumber ?? order.holder.idNumber };
  const fresh = {
    id: randomId(),
    kind: 'endorsement',
    endorsedPolicyId: policy.id,
    revision: 1,
    requestHash: null,
    invoice: null,
  } as const;
  const settled = {
    status: 'paid',
    totalFen: 0,
    createdAt: now,
    underwrittenAt: now,
    paidAt: now,
  } as const;
  const endorsement = await one(
    tx
      .insert(orders)
      .values({ ...order, ...fresh, ...settled, ...period, holder })
      .returning(),
  );
  await insertPeople(tx, fresh.id, insuredRows(priced));
  refuseIfAny(await claimCover(tx, product, endorsement));
  await context.queue.enqueue(tx, issuePolicy, { orderId: fresh.id }, ASK_AGAIN_SECONDS);
  return fresh.id;
}

export const correct: Handler<typeof correctPolicy> = async (context, input, caller) => {
  const { viewer, order, policy } = await visiblePolicy(context, input, caller);
  requireMayChange(viewer, order);
  const orderId = await context.db.transaction(async (tx) =>
    placeCorrection(context, tx, await lockForChange(context, tx, policy), input),
  );
  await tryNow(context, issuePolicy, { orderId });
  const { status } = await findOrder(context.db, orderId);
  if (status === 'refunded') throw new Refusal('refused', DECLINED);
  return { ...(await describePolicy(context, policy.id)), isChanging: status === 'paid' };
};
