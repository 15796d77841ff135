import type { Traveller } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import { refuseIfAny } from '../http/refusal';
import { ASK_AGAIN_SECONDS, underwriteOrder } from '../insurers/underwrite';
import { closePayments } from '../payments/close-payments';
import type { Price } from '../pricing/price';
import { unavailable } from '../products/unavailable';
import { lockOrder } from './find-order';
import { clashesWithOtherCover } from './other-cover';
import { moveOrder } from './states';
import { orderInsured, orders, type Order, type OrderInsured } from './tables';

/** Where an order came from. An edit leaves this as it is. */
export type Source = Pick<
  Order,
  'sellerId' | 'channelId' | 'reference' | 'utm' | 'referral' | 'isHosted' | 'requestHash'
>;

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
  people: Omit<OrderInsured, 'orderId'>[];
  paysFirst: boolean;
}

export const insuredRows = ({ people }: Price<Traveller>): OrderTerms['people'] =>
  people.map(({ person, premiumFen, deathSum }, position) => {
    const { name, idType, idNumber, birthDate, gender, ...details } = person;
    return { position, name, idType, idNumber, birthDate, gender, details, premiumFen, deathSum };
  });

async function submit(
  { queue, catalogue }: Context,
  tx: Transaction,
  draft: Order,
  { people, paysFirst }: OrderTerms,
): Promise<string> {
  refuseIfAny(
    await clashesWithOtherCover(
      tx,
      await catalogue.version(draft.productVersion, tx),
      draft,
      people,
    ),
  );
  await tx.insert(orderInsured).values(people.map((row) => ({ ...row, orderId: draft.id })));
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
    // Its channel or seller was admitted for this product alone.
    if (order.productCode !== terms.order.productCode) throw unavailable('product-not-allowed');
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
