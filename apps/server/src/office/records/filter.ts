import type { OrderStatus, RecordFilter, RecordKind } from '@baodan/api-client';
import {
  addDays,
  chinaDate,
  cleanText,
  FAMILIES,
  isDate,
  startOfChinaDate,
  traitsOf,
} from '@baodan/validators';
import {
  and,
  between,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  isNull,
  lt,
  lte,
  ne,
  sql,
  type SQL,
} from 'drizzle-orm';
import { allInsurers } from '../../catalogue/products/insurers';
import { policies } from '../../sales/cover/tables';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';
import { codesOf } from './choices';

export const EXPIRING_DAYS = 60;

/** A declined endorsement that took no money has had none refunded. */
export const STATUS = sql<OrderStatus>`case when ${orders.status} = 'refunded' and ${orders.kind} = 'endorsement' and ${orders.totalFen} = 0 then 'declined' else ${orders.status} end`;

const KINDS: Record<RecordKind, SQL | undefined> = {
  quotations: eq(orders.status, 'draft'),
  orders: and(eq(orders.kind, 'new'), ne(orders.status, 'draft')),
  policies: isNotNull(policies.id),
  endorsements: isNotNull(orders.endorsedPolicyId),
};

function inState(state: string, now: Date): SQL | undefined {
  const today = chinaDate(now);
  const stands = isNull(policies.cancellation);
  const states = new Map([
    ['waiting', and(stands, gt(policies.startsAt, now))],
    ['inForce', and(stands, lte(policies.startsAt, now), gte(policies.endDate, today))],
    [
      'expiring',
      and(
        stands,
        between(policies.endDate, today, addDays(today, EXPIRING_DAYS)),
        inArray(
          orders.family,
          FAMILIES.filter((family) => !traitsOf(family).isTrip),
        ),
        sql`not exists(select from orders as next where renewed_policy_id = ${policies.id} and next.status in ('paid', 'issued'))`,
      ),
    ],
    ['expired', and(stands, lt(policies.endDate, today))],
    ['cancelled', isNotNull(policies.cancellation)],
  ]);
  return states.get(state) ?? sql`false`;
}

async function soldBy({ catalogue, db }: Context, insurerId: string) {
  const insurer = (await allInsurers(catalogue, db)).find(({ id }) => id === insurerId);
  return inArray(orders.productVersion, insurer?.versions ?? []);
}

/** The part of a filter that orders are indexed by, newest first. */
export const reachOf = ({ channelId, sellerId, from = '', to = '' }: RecordFilter) =>
  and(
    channelId ? eq(orders.channelId, channelId) : undefined,
    sellerId ? eq(orders.sellerId, sellerId) : undefined,
    isDate(from) ? gte(orders.createdAt, startOfChinaDate(from)) : undefined,
    isDate(to) && to < '9999' ? lt(orders.createdAt, startOfChinaDate(addDays(to, 1))) : undefined,
  );

/** All of a filter but its search. */
export async function filtered(
  context: Context,
  kind: RecordKind,
  filter: RecordFilter,
): Promise<SQL | undefined> {
  const { status, utm, productCode, insurerId } = filter;
  return and(
    KINDS[kind],
    eq(orders.isDeleted, false),
    reachOf(filter),
    status
      ? kind === 'policies'
        ? inState(status, context.now())
        : kind === 'endorsements'
          ? eq(STATUS, status)
          : eq(orders.status, status as OrderStatus)
      : undefined,
    productCode ? inArray(orders.productCode, await codesOf(context, productCode)) : undefined,
    insurerId ? await soldBy(context, insurerId) : undefined,
    utm ? sql`${cleanText(utm)} in (select value from jsonb_each_text(${orders.utm}))` : undefined,
  );
}
