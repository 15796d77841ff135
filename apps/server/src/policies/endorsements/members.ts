import type { listMembers, Member } from '@baodan/api-client';
import { cleanIdNumber, cleanName, indexOccupations, isDate } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { and, asc, eq, gte, lte, or, sql } from 'drizzle-orm';
import { occupationTree } from '../../catalogue/products/occupations';
import type { Product } from '../../catalogue/products/product';
import { paged } from '../../platform/database/paged';
import type { Handler } from '../../platform/http/operation';
import { toYuan } from '../../platform/money';
import { maskName, maskNumber } from '../../platform/people/mask';
import { hasValue } from '../../platform/sealing/keyed';
import { policyInsured, type Policy, type PolicyInsured } from '../../sales/cover/tables';
import { mayChange } from '../../sales/orders/holder-proof';
import type { Context } from '../context';
import { dayOfCover } from '../policies/find-policy';
import { visiblePolicy } from '../policies/visible-policy';

export const memberIdOf = ({ orderId, position }: Pick<PolicyInsured, 'orderId' | 'position'>) =>
  `${orderId}.${position}`;

export const hasMemberId = (ids: string[]) =>
  sql`${policyInsured.orderId} || '.' || ${policyInsured.position} = any(${sql.param(ids)}::text[])`;

/** Those who are covered to the policy's end. */
export const stayers = <Row extends { coverEnd: string }>(members: Row[], { endDate }: Policy) =>
  members.filter(({ coverEnd }) => coverEnd === endDate);

export function describing(product: Product, language: Language): (row: PolicyInsured) => Member {
  const occupations = indexOccupations(occupationTree(product, language));
  return (row) => ({
    ...{ memberId: memberIdOf(row), name: row.name, idNumber: maskNumber(row.idNumber) },
    about: occupations.get(row.details.occupationCode ?? '')?.name ?? row.details.tier,
    isDependant: Boolean(row.details.dependantOf),
    ...{ startDate: row.coverStart, endDate: row.coverEnd, premium: toYuan(row.premiumFen) },
  });
}

export const membersOn: Handler<Context, typeof listMembers> = async (
  context,
  { on: asked = '', search = '', page, ...key },
  caller,
) => {
  const { viewer, policy, order } = await visiblePolicy(context, key, caller);
  const on = isDate(asked) ? asked : dayOfCover(policy, context.now());
  const isKnown = mayChange(viewer, order);
  const isCovered = and(
    eq(policyInsured.policyId, policy.id),
    lte(policyInsured.coverStart, on),
    gte(policyInsured.coverEnd, on),
  );
  // Searching would undo the masks.
  const matches =
    isKnown && cleanName(search)
      ? or(
          sql`strpos(${policyInsured.name}, ${cleanName(search)}) > 0`,
          hasValue(policyInsured.idNumber, cleanIdNumber(search)),
        )
      : undefined;
  const { items, hasMore } = await paged(
    context.db
      .select()
      .from(policyInsured)
      .where(and(isCovered, matches))
      .orderBy(
        asc(policyInsured.coverStart),
        asc(policyInsured.orderId),
        asc(policyInsured.position),
      )
      .$dynamic(),
    page,
  );
  const members = items.map(
    describing(await context.catalogue.version(order.productVersion), caller.language),
  );
  return {
    ...{
      on,
      hasMore,
      tiers: order.cover.tiers,
      count: await context.db.$count(policyInsured, isCovered),
    },
    items: isKnown
      ? members
      : members.map((member) => ({ ...member, name: maskName(member.name) })),
  };
};
