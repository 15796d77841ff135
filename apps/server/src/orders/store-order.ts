import type { Traveller } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import { ASK_AGAIN_SECONDS, underwriteOrder } from '../insurers/underwrite';
import { closePayments } from '../payments/close-payments';
import type { Price } from '../pricing/price';
import { lockOrder } from './find-order';
import { moveOrder } from './states';
import { orderInsured, orders, type Order } from './tables';

/** Where an order came from. An edit leaves this as it is. */
type Source = Pick<Order, 'sellerId' | 'channelId' | 'reference' | 'utm' | 'requestHash'>;

type Bookkeeping =
  | 'id'
  | 'kind'
  | 'endorsedPolicyId'
  | 'status'
  | 'revision'
  | 'declineReason'
  | 'returnUrl'
  | `${string}At`;

/** What was checked and priced. */
export interface OrderTerms {
  order: Omit<Order, keyof Source | Bookkeeping>;
  people: Price<Traveller>['people'];
  paysFirst: boolean;
}

async function submit(
  { queue }: Context,
  tx: Transaction,
  draft: Order,
  { people, paysFirst }: OrderTerms,
): Promise<string> {
  const rows = people.map(({ person, premiumFen }, position) => {
    const { name, idType, idNumber, birthDate, gender, ...details } = person;
    const identity = { name, idType, idNumber, birthDate, gender };
    return { orderId: draft.id, position, ...identity, details, premiumFen };
  });
  await tx.insert(orderInsured).values(rows);
  await moveOrder(tx, draft, paysFirst ? 'unpaid' : 'underwriting');
  // The save itself asks the insurer. This is for when that gets no answer.
  if (!paysFirst)
    await queue.enqueue(tx, underwriteOrder, { orderId: draft.id }, ASK_AGAIN_SECONDS);
  return draft.id;
}

export function createOrder(context: Context, terms: OrderTerms, source: Source): Promise<string> {
  return context.db.transaction(async (tx) => {
    const [draft] = await tx
      .insert(orders)
      .values({ id: randomId(), kind: 'new', status: 'draft', ...source, ...terms.order })
      .onConflictDoNothing({ target: orders.requestHash })
      .returning();
    if (draft) return submit(context, tx, draft, terms);
    const sameRequest = eq(orders.requestHash, source.requestHash ?? '');
    return (await one(tx.select().from(orders).where(sameRequest))).id;
  });
}

export function reviseOrder(context: Context, id: string, terms: OrderTerms): Promise<string> {
  return context.db.transaction(async (tx) => {
    const order = await lockOrder(tx, id);
    // The first request no longer describes this order, so repeating it must not return it.
    const changes = {
      ...terms.order,
      revision: order.revision + 1,
      requestHash: null,
      underwrittenAt: null,
      declineReason: null,
    };
    const draft = await moveOrder(tx, order, 'draft', changes);
    await closePayments(context, tx, order);
    await tx.delete(orderInsured).where(eq(orderInsured.orderId, id));
    return submit(context, tx, draft, terms);
  });
}
