import { chinaDate } from '@baodan/validators';
import { and, asc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Database, Transaction } from '../../platform/database/open-database';
import { policies, policyInsured, type Policy, type PolicyInsured } from '../../sales/cover/tables';
import { lockOrder, noSuchOrder } from '../../sales/orders/find-order';
import { orders, type Order } from '../../sales/orders/tables';

/** A policy, with the order that bought it. */
export interface Contract {
  policy: Policy;
  order: Order;
}

export async function findContract(
  db: Database,
  ...conditions: [SQL, ...(SQL | undefined)[]]
): Promise<Contract> {
  const [found] = await db
    .select({ policy: policies, order: orders })
    .from(policies)
    .innerJoin(orders, eq(orders.id, policies.orderId))
    .where(and(...conditions));
  if (!found) throw noSuchOrder();
  return found;
}

export const contractOf = (db: Database, policyId: string) =>
  findContract(db, eq(policies.id, policyId));

/** The lock on a policy is that of the order that bought it. Gives both as they now are. */
export async function lockContract(tx: Transaction, { id, orderId }: Policy): Promise<Contract> {
  await lockOrder(tx, orderId);
  return contractOf(tx, id);
}

/** Everyone who is or was on a policy, or `only` some. */
export function coveredBy(db: Database, { id }: Policy, only?: SQL) {
  return db
    .select()
    .from(policyInsured)
    .where(and(eq(policyInsured.policyId, id), only))
    .orderBy(
      asc(policyInsured.coverStart),
      asc(policyInsured.orderId),
      asc(policyInsured.position),
    );
}

/** Someone who left on or before their first day never was. */
export const wasCovered = ({ coverStart, coverEnd }: PolicyInsured) => coverStart <= coverEnd;

/** Today, or the nearest day of cover. */
export const dayOfCover = ({ startDate, endDate }: Policy, now: Date) =>
  [startDate, chinaDate(now), endDate].sort()[1] ?? endDate;

/** The endorsement that is waiting to be paid, or for the insurer. */
export async function openChangeOf(db: Database, { id }: Policy): Promise<Order | undefined> {
  const [open] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.endorsedPolicyId, id), inArray(orders.status, ['unpaid', 'paid'])));
  return open;
}

export async function changeStatesOf(db: Database, { id }: Policy) {
  const changes = await db
    .select({ status: orders.status })
    .from(orders)
    .where(eq(orders.endorsedPolicyId, id))
    .orderBy(orders.createdAt);
  return changes.map(({ status }) => status);
}
