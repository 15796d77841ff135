import { sql, type SQLWrapper } from 'drizzle-orm';

/** In a query of orders: the policy that an endorsement changes, or the first that an order has yielded. */
export const ITS_POLICY = sql`coalesce(orders.endorsed_policy_id, (select id from policies as own where own.order_id = orders.id order by policy_no limit 1))`;

/** Its number, unless a refund names one of the order's policies. */
export const policyNoOf = (named: SQLWrapper) =>
  sql<
    string | null
  >`(select policy_no from policies where policies.id = coalesce(${named}, ${ITS_POLICY}))`;
