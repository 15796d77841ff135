import type { OrderStatus, RecordFilter, RecordKind } from '@baodan/api-client';
import {
  addDays,
  chinaDate,
  cleanIdNumber,
  cleanName,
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
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { policies } from '../../sales/cover/tables';
import { DRAFT_ID_NUMBERS, orders } from '../../sales/orders/tables';

export const EXPIRING_DAYS = 60;

/** A declined endorsement that took no money has had none refunded. */
export const STATUS = sql<OrderStatus>`case when ${orders.status} = 'refunded' and ${orders.kind} = 'endorsement' and ${orders.totalFen} = 0 then 'declined' else ${orders.status} end`;

const KINDS: Record<RecordKind, SQL | undefined> = {
  quotations: eq(orders.status, 'draft'),
  orders: and(eq(orders.kind, 'new'), ne(orders.status, 'draft')),
  policies: undefined,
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

/** A number is found through indexes alone, however many people there are. A name takes a scan, since part of a holder's will do. */
function matching(kind: RecordKind, search: string): SQL | undefined {
  const [id, number, name] = [search.toLowerCase(), cleanIdNumber(search), cleanName(search)];
  const isNumber = /^[A-Z\d()-]{5,}$/.test(number) && /\d/.test(number);
  const isPerson = isNumber ? sql`id_number = ${number}` : sql`name = ${name}`;
  const inHolder = isNumber
    ? undefined
    : sql`strpos(lower(${orders.holder}->>'name'), lower(${name})) > 0`;
  const ofOrder = sql`select id from orders where id = ${id} or holder->>'idNumber' = ${number}`;
  const ofPolicy = sql`select id from policies where policy_no in (${search}, ${number})`;
  const covering = sql`select policy_id from policy_insured where ${isPerson}`;
  if (kind === 'policies')
    return or(
      inHolder,
      sql`${policies.id} = any(array(${ofPolicy} union select id from policies where order_id in (${ofOrder}) union ${covering}))`,
    );
  const person = sql`${JSON.stringify([isNumber ? { idNumber: number } : { name }])}::text::jsonb`;
  const ofKind = {
    quotations: isNumber
      ? sql`select id from orders where ${DRAFT_ID_NUMBERS} ? ${number}`
      : sql`select id from orders where status = 'draft' and draft->'salInsuredList' @> ${person}`,
    orders: sql`select order_id from policies where id in (${ofPolicy})`,
    endorsements: sql`select id from orders where endorsed_policy_id in (${ofPolicy}) union
      select id from orders where endorsed_policy_id = any(array(${covering})) and change->'leavers' @> ${person}`,
  };
  return or(
    inHolder,
    sql`${orders.id} = any(array(${ofOrder} union ${ofKind[kind]} union select order_id from order_insured where ${isPerson}))`,
  );
}

export function filtered(
  kind: RecordKind,
  { search = '', status, from = '', to = '', utm }: RecordFilter,
  now: Date,
): SQL | undefined {
  return and(
    KINDS[kind],
    eq(orders.isDeleted, false),
    cleanText(search) ? matching(kind, cleanText(search)) : undefined,
    status
      ? kind === 'policies'
        ? inState(status, now)
        : kind === 'endorsements'
          ? eq(STATUS, status)
          : eq(orders.status, status as OrderStatus)
      : undefined,
    isDate(from) ? gte(orders.createdAt, startOfChinaDate(from)) : undefined,
    isDate(to) && to < '9999' ? lt(orders.createdAt, startOfChinaDate(addDays(to, 1))) : undefined,
    utm ? sql`${cleanText(utm)} in (select value from jsonb_each_text(${orders.utm}))` : undefined,
  );
}
