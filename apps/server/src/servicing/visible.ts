import { and, eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import { viewerOf } from '../logins/tokens';
import { visibleTo } from '../logins/viewer';
import { noSuchOrder } from '../orders/find-order';
import { orders } from '../orders/tables';
import { findContract } from '../policies/find-policy';
import { policies } from '../policies/tables';

// Every operation behind a login finds its order or policy here, so another's is simply not found.

export async function visibleOrder(context: Context, id: string, caller: Caller) {
  const viewer = await viewerOf(context, caller);
  const [order] = await context.db
    .select()
    .from(orders)
    .where(and(eq(orders.id, id), eq(orders.isDeleted, false), visibleTo(viewer)));
  if (!order) throw noSuchOrder();
  return { viewer, order };
}

export async function visiblePolicy(
  context: Context,
  { policyNo, policyId = '' }: { policyNo?: string; policyId?: string },
  caller: Caller,
) {
  const viewer = await viewerOf(context, caller);
  const isIt = policyNo ? eq(policies.policyNo, policyNo) : eq(orders.id, policyId);
  return { viewer, ...(await findContract(context.db, isIt, visibleTo(viewer))) };
}
