import type { Cancellation } from '@baodan/api-client';
import {
  addDays,
  chinaDate,
  daysInForce,
  periodDays,
  refundOnCancellation,
} from '@baodan/validators';
import { refundOfUnusedDays } from '@baodan/validators/internal';
import { lookUp } from '../../catalogue/pricing/table';
import { monthsIn } from '../../catalogue/pricing/units';
import type { Database } from '../../platform/database/open-database';
import { toYuan } from '../../platform/money';
import { claimedOn } from '../claims/claimed';
import type { Context } from '../context';
import { isEndorsable } from '../endorsements/price-change';
import { daysLeft } from '../endorsements/pro-rata';
import type { Contract } from '../policies/find-policy';
import { premiumKept } from '../policies/premium-kept';
import { fenIn, tallyOf } from '../policies/tally';

/** What cancelling now would give back, by the rules that the policy was sold under. */
export async function cancellationNow(
  { catalogue, now }: Context,
  db: Database,
  { policy, order }: Contract,
): Promise<Cancellation> {
  const { startDate, endDate } = policy;
  const { shortTerm, ...rules } =
    (await catalogue.version(order.productVersion, db)).cancellation ?? {};
  const { noticeDays = 0, noRefundAfterDays, refundPercent } = rules;
  const [paidFen, requestedAt] = [await premiumKept(db, policy), now()];
  const [days, daysUsed] = [periodDays(startDate, endDate), daysInForce(startDate, requestedAt)];
  const noticeGiven = daysUsed > 0 ? Math.max(0, Math.min(noticeDays, days - daysUsed)) : 0;
  const lastDay = addDays(startDate, daysUsed + noticeGiven - 1);
  const { isWhole, people } = await claimedOn(db, policy);
  // Once people have joined or left, each has a premium and dates of their own.
  const isPerPerson = policy.version > 1 && isEndorsable(order);
  const everyone =
    isPerPerson || people.size > 0 ? await tallyOf(db, policy, [...people.keys()]) : [];
  const others = everyone.filter(({ isApart }) => !isApart);
  const claimedFen = Math.min(paidFen, fenIn(everyone) - fenIn(others));
  const hasClaim =
    isWhole ||
    (people.size > 0 && others.every((one) => daysLeft(one, chinaDate(requestedAt))[0] === 0));
  const openFen = paidFen - claimedFen;
  const byTime =
    daysUsed === 0
      ? 'beforeStart'
      : daysUsed > (noRefundAfterDays ?? Infinity)
        ? 'tooLate'
        : 'unusedDays';
  const cancellation: Cancellation = {
    ...{ paid: toYuan(paidFen), days, daysUsed, noticeDays: noticeGiven, noRefundAfterDays },
    basis: hasClaim ? 'claim' : byTime,
    claimed: claimedFen > 0 && !hasClaim ? toYuan(claimedFen) : undefined,
    percent: refundPercent,
    refund: toYuan(
      refundOnCancellation({
        ...rules,
        startDate,
        endDate,
        paidFen: openFen,
        requestedAt,
        hasClaim,
      }),
    ),
    lastDay: daysUsed > 0 ? lastDay : undefined,
  };
  if (cancellation.basis !== 'unusedDays') return cancellation;

  const shares = isPerPerson
    ? others.map(
        (one) => [one.people, one.premiumFen, ...daysLeft(one, addDays(lastDay, 1))] as const,
      )
    : undefined;
  const unused = days - daysUsed - noticeGiven;
  // What was kept back from leavers to reach the minimum pays for the whole term, and not for their days.
  const leastFen = Math.max(0, Math.min(paidFen, order.pricing?.minimumFen ?? 0) - claimedFen);
  const sumOf = (refundOf: (fen: number, left: number, all: number) => number) =>
    toYuan(
      Math.min(
        openFen,
        Math.max(
          refundOf(leastFen, unused, days),
          (shares ?? [[1, openFen, unused, days] as const]).reduce(
            (sum, [count, ...share]) => sum + count * refundOf(...share),
            0,
          ),
        ),
      ),
    );
  if (shortTerm === undefined)
    return shares
      ? {
          ...cancellation,
          basis: 'perPerson',
          refund: sumOf((...share) => refundOfUnusedDays(...share, refundPercent)),
        }
      : cancellation;

  const percent =
    lookUp(shortTerm, {
      months: monthsIn(policy),
      monthsUsed: monthsIn({ startDate, endDate: lastDay }),
      daysUsed: daysUsed + noticeGiven,
    }) ?? 0;
  return {
    ...cancellation,
    basis: 'shortTerm',
    percent,
    refund: sumOf((fen, left) => refundOfUnusedDays(fen, left > 0 ? 1 : 0, 1, percent)),
  };
}
