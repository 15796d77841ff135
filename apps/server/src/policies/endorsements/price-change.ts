import type { Change, ChangeLine } from '@baodan/api-client';
import {
  checkHeadcount,
  chinaDate,
  cleanIdNumber,
  isDate,
  listErrors,
  periodDays,
  traitsOf,
  withEmployeesTiers,
  type Problem,
} from '@baodan/validators';
import { or } from 'drizzle-orm';
import { price } from '../../catalogue/pricing/price';
import { findPlan } from '../../catalogue/products/plans';
import { limitsOf } from '../../catalogue/products/rules';
import type { Database } from '../../platform/database/open-database';
import { refused, refuseIfAny } from '../../platform/http/refusal';
import { apportion, toYuan } from '../../platform/money';
import { maskName, maskNumber } from '../../platform/people/mask';
import type { Policy, PolicyInsured } from '../../sales/cover/tables';
import { isHighRisk } from '../../sales/gates/gates-of';
import type { InsuredPerson } from '../../sales/orders/insured-columns';
import {
  checkPeople,
  cleanPerson,
  insuredRows,
  personOn,
  type PersonRow,
} from '../../sales/orders/people';
import type { Order, StoredChange } from '../../sales/orders/tables';
import { editionFor } from '../../sales/quotes/adjustment';
import { claimedOn } from '../claims/claimed';
import type { Context } from '../context';
import { coveredBy, type Contract } from '../policies/find-policy';
import { premiumOf } from '../policies/premium-kept';
import { fenIn, peopleIn, tallyOf } from '../policies/tally';
import { hasNumber, mayDependOn } from '../policies/whom';
import { hasMemberId, memberIdOf, stayers } from './members';
import { daysLeft, shareOf } from './pro-rata';

export const isEndorsable = ({ family }: Order) => Boolean(traitsOf(family).isEndorsable);

function checkDate(
  date: string,
  { startDate, endDate }: Policy,
  today: string,
): Problem | undefined {
  const earliest = startDate > today ? startDate : today;
  if (!isDate(date)) return { code: 'date.invalid', severity: 'error' };
  if (date < earliest || date > endDate)
    return {
      code: 'effectiveDate.range',
      severity: 'error',
      params: { earliest, latest: endDate },
    };
}

/** Every stretch of cover of those who leave and their dependants, and of those who join and their employees. */
async function concernedBy(
  db: Database,
  policy: Policy,
  { leaverIds }: Change,
  joiners: InsuredPerson[],
) {
  const named = await coveredBy(db, policy, hasMemberId(leaverIds));
  const leaving = named.map(({ idNumber }) => idNumber);
  const joining = joiners.flatMap(({ idNumber, dependantOf = '' }) => [
    idNumber,
    cleanIdNumber(dependantOf),
  ]);
  return coveredBy(
    db,
    policy,
    or(
      hasMemberId(leaverIds),
      hasNumber([...leaving, ...joining]),
      leaving.length > 0 ? mayDependOn(leaving) : undefined,
    ),
  );
}

/**
 * Someone may be on a policy for several stretches, and leaving ends all that are still to run. An
 * employee who leaves only to join again, in another tier, keeps their dependants.
 */
function leaversAmong(
  concerned: PolicyInsured[],
  { leaverIds, effectiveDate }: Change,
  joiners: InsuredPerson[],
): PolicyInsured[] {
  const wanted = new Set(leaverIds);
  const named = concerned.filter((row) => wanted.has(memberIdOf(row)));
  const leaving = new Set(named.map(({ idNumber }) => idNumber));
  const running = concerned.filter((row) => daysLeft(row, effectiveDate)[0] > 0);
  const leavers = running.filter(({ idNumber }) => leaving.has(idNumber));
  const gone = new Set(leavers.map(({ idNumber }) => idNumber));
  if (named.length < wanted.size || gone.size < leaving.size)
    throw refused(
      '要减少的人员中有人已不在保，请刷新名单',
      'Someone who is to leave has left already. Reload the list.',
    );
  for (const { idNumber, dependantOf } of joiners) if (!dependantOf) gone.delete(idNumber);
  const orphan = running.find(
    ({ idNumber, details }) => !leaving.has(idNumber) && gone.has(details.dependantOf ?? ''),
  );
  if (orphan)
    throw refused(
      `请同时减少连带被保险人${orphan.name}`,
      `The dependant ${orphan.name} has to leave too.`,
    );
  return leavers;
}

/** Each who has no claim gets back the days that are left, but all together no more than `mostFen`, which keeps the policy at its minimum premium. */
function refundsOf(
  leavers: PolicyInsured[],
  from: string,
  mostFen: number,
  claimed: Map<string, string>,
): StoredChange['leavers'] {
  for (const { name, idNumber } of leavers) {
    const date = claimed.get(idNumber);
    if (date && date >= from)
      throw refused(
        `${maskName(name)}有一笔 ${date} 的理赔，须保障到当天。请从次日起再减人`,
        `${maskName(name)} has a claim for ${date}, and must be covered that day. They can leave from the day after.`,
      );
  }
  const unused = leavers.map((member) =>
    claimed.has(member.idNumber) ? 0 : shareOf(member.premiumFen, ...daysLeft(member, from)),
  );
  const refunds =
    unused.reduce((sum, fen) => sum + fen, 0) > mostFen
      ? apportion(Math.max(0, mostFen), unused)
      : unused;
  return leavers.map((member, at) => {
    const { orderId, position, name, idNumber } = member;
    return {
      orderId,
      position,
      name,
      idNumber,
      days: daysLeft(member, from)[0],
      refundFen: refunds[at] ?? 0,
      ...(claimed.has(idNumber) && { hasClaim: true }),
    };
  });
}

/** Checks a change against the product as the policy was sold, and prices each person by the days that are left. */
export async function priceChange(
  { catalogue, now }: Context,
  db: Database,
  { policy, order }: Contract,
  change: Change,
) {
  const { effectiveDate: from, salInsuredList: listed } = change;
  if (!isEndorsable(order))
    throw refused(
      '这类保单不能加减人，请另行投保',
      'People cannot join or leave this kind of policy. Place a new order for them.',
    );
  refuseIfAny(listErrors('', { effectiveDate: checkDate(from, policy, chinaDate(now())) }));
  if (listed.length + change.leaverIds.length === 0)
    throw refused('请先添加或减少人员', 'Add or remove someone first.');

  const product = await catalogue.version(order.productVersion, db);
  const limits = limitsOf(product, now());
  const cleaned = listed.map((person) => cleanPerson(person, limits));
  const concerned = await concernedBy(db, policy, change, cleaned);
  const tally = await tallyOf(db, policy);
  const leaving = new Set(leaversAmong(concerned, change, cleaned));
  const staying = stayers(concerned, policy).filter((member) => !leaving.has(member));
  const headcount =
    peopleIn(stayers(tally, policy)) - stayers([...leaving], policy).length + listed.length;
  const people = withEmployeesTiers(cleaned, staying.map(personOn));
  const covered = new Set(
    concerned.flatMap((row) =>
      !leaving.has(row) && daysLeft(row, from)[0] > 0 ? row.idNumber : [],
    ),
  );
  const cover = { ...order.cover, startDate: from, endDate: policy.endDate };
  refuseIfAny([
    ...listErrors('', {
      salInsuredList: checkHeadcount(headcount, limits.maxInsured, limits.minInsured),
    }),
    ...checkPeople(listed, cover, limits, staying.map(personOn)),
    ...people.flatMap(({ idNumber }, at) =>
      covered.has(idNumber)
        ? {
            path: `salInsuredList[${at}].idNumber`,
            code: 'insured.covered' as const,
            severity: 'error' as const,
          }
        : [],
    ),
  ]);

  const [days, termDays] = [
    periodDays(from, policy.endDate),
    periodDays(policy.startDate, policy.endDate),
  ];
  const yearly = price(
    product,
    findPlan(product, order.planCode),
    editionFor(product, order, order.startDate),
    { ...cover, percent: order.adjustment?.percent, joining: order.pricing?.facts },
    people,
  );
  const joiners = insuredRows(yearly).map((row) => ({
    ...row,
    premiumFen: shareOf(row.premiumFen, days, termDays),
  }));
  if (
    product.risk?.stamp === 'high-risk' &&
    !order.isHighRisk &&
    isHighRisk(product, order, joiners, headcount)
  )
    throw refused(
      '新增人员属于高风险业务，须盖章确认，请为他们另行投保',
      'These people would make it high-risk, which needs a stamped report. Place an order of their own.',
    );
  const joinersFen = premiumOf(joiners);
  const spareFen = fenIn(tally) + joinersFen - (order.pricing?.minimumFen ?? 0);
  const leavers = refundsOf([...leaving], from, spareFen, (await claimedOn(db, policy)).people);
  const netFen = leavers.reduce((net, { refundFen }) => net - refundFen, joinersFen);
  return { product, joiners, leavers, netFen, days };
}

export const changeLines = (
  joiners: PersonRow[],
  leavers: StoredChange['leavers'],
  days: number,
): ChangeLine[] => [
  ...joiners.map(({ name, idNumber, premiumFen }) => ({
    name,
    idNumber: maskNumber(idNumber),
    change: 'joins' as const,
    days,
    premium: toYuan(premiumFen),
  })),
  ...leavers.map((one) => ({
    name: one.name,
    idNumber: maskNumber(one.idNumber),
    change: 'leaves' as const,
    days: one.days,
    premium: toYuan(0 - one.refundFen),
    hasClaim: one.hasClaim,
  })),
];
