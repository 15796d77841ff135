import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import { noteSave } from '../evidence/note-save';
import { gatesOf } from '../gates/gates-of';
import { refuseIfAny } from '../http/refusal';
import { sendToInsurer } from '../insurers/underwrite';
import { closePayments } from '../payments/close-payments';
import { unavailable } from '../products/unavailable';
import { lockOrder, noSuchOrder } from './find-order';
import { clashesWithOtherCover } from './other-cover';
import { insertPeople } from './people';
import type { Source } from './source';
import { moveOrder } from './states';
import { orderInsured, orders, type Order } from './tables';
import type { OrderTerms } from './terms';

const staffIn = ({ savedBy }: OrderTerms) =>
  savedBy?.role === 'holder' ? undefined : savedBy?.loginName;

/** What decides how long it is kept, if nothing comes of it. */
const useOf = ({ now }: Context, terms: OrderTerms) => ({
  usedAt: now(),
  ...(staffIn(terms) && { isQuotation: true }),
});

async function submit(
  context: Context,
  tx: Transaction,
  order: Order,
  terms: OrderTerms,
): Promise<string> {
  const { product, people } = terms;
  await noteSave(context, tx, order, product, staffIn(terms));
  if (order.draft) return order.id;
  refuseIfAny(await clashesWithOtherCover(tx, product, order, people));
  await insertPeople(tx, order.id, people);
  const gates = await gatesOf(tx, product, order, people);
  if (gates.openGates.includes('stamp')) await moveOrder(tx, order, 'awaiting-upload', gates);
  else await sendToInsurer(context, tx, order, gates);
  return order.id;
}

export function createOrder(context: Context, terms: OrderTerms, source: Source): Promise<string> {
  return context.db.transaction(async (tx) => {
    const [draft] = await tx
      .insert(orders)
      .values({
        id: randomId(),
        kind: 'new',
        status: 'draft',
        ...source,
        ...terms.order,
        ...useOf(context, terms),
      })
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
    if (order.kind !== 'new') throw noSuchOrder();
    // Its channel or seller was admitted for this product alone.
    if (order.productCode !== terms.order.productCode) throw unavailable('product-not-allowed');
    // The first request no longer describes this order, so repeating it must not return it.
    const changes = {
      ...terms.order,
      ...useOf(context, terms),
      revision: order.revision + 1,
      requestHash: null,
      underwrittenAt: null,
      declineReason: null,
      isHighRisk: false,
      openGates: [],
    };
    const draft = await moveOrder(tx, order, 'draft', changes);
    await closePayments(context, tx, order);
    await tx.delete(orderInsured).where(eq(orderInsured.orderId, id));
    return submit(context, tx, draft, terms);
  });
}
