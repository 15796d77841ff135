import { sql } from 'drizzle-orm';

// A record's money in fen, for a query of orders that is joined to their policies. A refund counts from
// when it is owed. A payment that bought nothing counts neither as paid nor as refunded.

const ENDORSEMENTS = sql`policies as own join orders as later on later.endorsed_policy_id = own.id where own.order_id = orders.id`;
const OWN_PAID = sql`case when orders.paid_at is null then 0 else orders.total_fen end`;
const CHANGE_REFUND = sql`coalesce((orders.change->>'refundFen')::bigint, 0)`;
const PEOPLE = sql`(select sum(premium_fen) from policy_insured where policy_id = policies.id)`;

const SALE_PAID = sql`${OWN_PAID} + (select coalesce(sum(later.total_fen), 0) from ${ENDORSEMENTS} and later.paid_at is not null)`;
const SALE_REFUND = sql`(select coalesce(sum(amount_fen), 0) from refunds where reason <> 'unwanted-payment'
  and order_id = any(array(select later.id from ${ENDORSEMENTS}) || orders.id))`;

export const OF_ORDER = {
  fen: sql<number>`(orders.total_fen - ${CHANGE_REFUND})::float8`,
  paidFen: sql<number>`(case orders.kind when 'new' then ${SALE_PAID} else ${OWN_PAID} end)::float8`,
  refundFen: sql<number>`(case when orders.kind = 'new' then ${SALE_REFUND} when orders.status = 'issued' then ${CHANGE_REFUND}
    when orders.status = 'refunded' then orders.total_fen else 0 end)::float8`,
};

/** One payment bought all the policies of a bulk order, so the books cannot tell one's share. */
const IS_ONE_OF_MANY = sql`exists(select from policies as other where other.order_id = orders.id and other.id <> policies.id offset 0)`;

export const OF_POLICY = {
  fen: sql<number>`coalesce(${PEOPLE}, orders.total_fen)::float8`,
  paidFen: sql<number>`(case when ${IS_ONE_OF_MANY} then ${PEOPLE} else ${SALE_PAID} end)::float8`,
  refundFen: sql<number>`(case when not ${IS_ONE_OF_MANY} then ${SALE_REFUND} when policies.cancelled_at is null then 0
    else round((policies.cancellation->>'refund')::numeric * 100) end)::float8`,
};
