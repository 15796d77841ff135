import type { Cancellation, getPolicy, Policy as PolicyOnWire } from '@baodan/api-client';
import {
  addDays,
  chinaDate,
  daysInForce,
  isCompany,
  periodDays,
  refundOnCancellation,
} from '@baodan/validators';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import type { Handler } from '../http/operation';
import { invoicesOf, uninvoicedFen } from '../invoices/request-invoice';
import { maskName, maskNumber } from '../people/mask';
import { contractOf, coveredBy, type Contract } from '../policies/find-policy';
import { premiumKept } from '../policies/premium-kept';
import { toYuan } from '../pricing/money';
import { visiblePolicy } from './visible';
import { isEndorsable } from '../endorsements/price-change';
import { refundOfMembers } from '../endorsements/pro-rata';

export function stateOf({ policy }: Pick<Contract, 'policy'>, now: Date): PolicyOnWire['state'] {
  if (policy.cancellation) return policy.cancelledAt ? 'cancelled' : 'cancelling';
  if (chinaDate(now) > policy.endDate) return 'expired';
  return now < policy.startsAt ? 'waiting' : 'inForce';
}

/** What cancelling now would give back, by the rules that the policy was sold under. */
export async function cancellationNow(
  { catalogue, now }: Context,
  db: Database,
  { policy, order }: Contract,
): Promise<Cancellation> {
  const { startDate, endDate, claimedAt } = policy;
  const { noticeDays = 0, noRefundAfterDays } =
    (await catalogue.version(order.productVersion, db)).cancellation ?? {};
  const [paidFen, requestedAt] = [await premiumKept(db, policy), now()];
  const [days, daysUsed] = [periodDays(startDate, endDate), daysInForce(startDate, requestedAt)];
  const noticeGiven = daysUsed > 0 ? Math.max(0, Math.min(noticeDays, days - daysUsed)) : 0;
  const byTime =
    daysUsed === 0
      ? 'beforeStart'
      : daysUsed > (noRefundAfterDays ?? Infinity)
        ? 'tooLate'
        : 'unusedDays';
  const cancellation: Cancellation = {
    ...{ paid: toYuan(paidFen), days, daysUsed, noticeDays: noticeGiven, noRefundAfterDays },
    basis: claimedAt ? 'claim' : byTime,
    refund: toYuan(
      refundOnCancellation({
        startDate,
        endDate,
        paidFen,
        requestedAt,
        hasClaim: Boolean(claimedAt),
        noticeDays,
        noRefundAfterDays,
      }),
    ),
    lastDay: daysUsed > 0 ? addDays(startDate, daysUsed + noticeGiven - 1) : undefined,
  };
  if (cancellation.basis !== 'unusedDays' || order.family === 'travel' || policy.version === 1)
    return cancellation;
  const refundFen = refundOfMembers(
    await coveredBy(db, policy),
    addDays(startDate, daysUsed + noticeGiven),
  );
  return { ...cancellation, basis: 'perPerson', refund: toYuan(Math.min(refundFen, paidFen)) };
}

/** A policy as it now is, with its people masked. */
export async function describePolicy(context: Context, policyId: string): Promise<PolicyOnWire> {
  const { db, now } = context;
  const contract = await contractOf(db, policyId);
  const {
    policy,
    order: { id, holder, family, productCode },
  } = contract;
  const state = stateOf(contract, now());
  const holderName = isCompany(holder) ? holder.name : maskName(holder.name);
  return {
    ...{
      policyNo: policy.policyNo,
      policyId: id,
      startDate: policy.startDate,
      endDate: policy.endDate,
      state,
    },
    family,
    productCode,
    isEndorsable: isEndorsable(contract.order),
    holder: { name: holderName, holderType: holder.holderType ?? 'I' },
    insured: (family === 'travel' ? await coveredBy(db, policy) : []).map(
      ({ position, name, details }) => ({
        position,
        name: maskName(name),
        pinyin: details.pinyin && maskName(details.pinyin),
        passportNumber: details.passportNumber && maskNumber(details.passportNumber),
      }),
    ),
    cancellation:
      policy.cancellation ??
      (state === 'expired' ? undefined : await cancellationNow(context, db, contract)),
    uninvoiced: toYuan(Math.max(0, await uninvoicedFen(db, policy))),
    invoices: (await invoicesOf(db, policy)).map(
      ({ id: invoiceId, request, status, amountFen }) => ({
        ...{ ...request, title: holderName, email: maskNumber(request.email) },
        ...{ invoiceId, status, amount: toYuan(amountFen) },
      }),
    ),
  };
}

export const showPolicy: Handler<typeof getPolicy> = async (context, key, caller) =>
  describePolicy(context, (await visiblePolicy(context, key, caller)).policy.id);
