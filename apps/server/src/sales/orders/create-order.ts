import { sql } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import { preparedWrite } from '../../platform/database/prepared';
import { randomId } from '../../platform/database/random-id';
import { stampText } from '../../platform/database/stamp';
import type { Context } from '../context';
import { indexOrder } from '../search/index-order';
import { insertPeople, type PersonRow } from './people';
import { orders, type Order } from './tables';

type NewOrder = Omit<typeof orders.$inferInsert, 'id'> & { createdAt: Date };

const insert = preparedWrite((db, row: typeof orders.$inferInsert) =>
  db
    .insert(orders)
    .values({ ...row, createdAt: sql`${sql.placeholder('stamp')}::timestamptz` })
    .onConflictDoNothing({ target: orders.requestHash })
    .returning(),
);

/** The one way in which an order comes to be. Nothing if its request has made one already. */
export async function createOrder(tx: Transaction, order: NewOrder): Promise<Order | undefined> {
  const stamp = stampText(order.createdAt);
  const [created] = await insert(tx, { ...order, id: randomId() }, { stamp });
  return created;
}

export type EndorsementTerms = Pick<Order, 'startDate' | 'endDate'> &
  Partial<Pick<Order, 'holder' | 'cover' | 'pricing'>>;

/**
 * A change to a policy is an order like the one that `bought` it, so that the same code pays, refunds
 * and issues it. One that costs nothing, or refunds, is paid from the start.
 */
export async function createEndorsement(
  { now }: Context,
  tx: Transaction,
  bought: Order,
  terms: EndorsementTerms & Pick<Order, 'totalFen' | 'change'> & { endorsedPolicyId: string },
  people: PersonRow[],
): Promise<Order> {
  const endorsement = await createOrder(tx, {
    ...bought,
    ...{ kind: 'endorsement', revision: 1, requestHash: null, invoice: null, returnUrl: null },
    ...{ orderNo: undefined, bodyHash: null, renewedPolicyId: null, renewedVersion: null },
    ...{ createdAt: now(), underwrittenAt: now(), holderMatch: null },
    ...(terms.totalFen > 0
      ? { status: 'unpaid', paidAt: null }
      : { status: 'paid', paidAt: now() }),
    ...terms,
  });
  if (!endorsement) throw new Error('An endorsement was not stored.');
  await insertPeople(tx, endorsement.id, people);
  await indexOrder(tx, endorsement.id);
  return endorsement;
}
