import { eq } from 'drizzle-orm';
import { unavailable } from '../../catalogue/products/unavailable';
import { one } from '../../platform/database/one';
import type { Transaction } from '../../platform/database/open-database';

import { refuseIfAny } from '../../platform/http/refusal';
import type { Context } from '../context';
import { clashesWithOtherCover } from '../cover/other-cover';
import { noteSave } from '../evidence/note-save';
import { gatesOf } from '../gates/gates-of';
import { checkHolderIdentity, isSamePerson } from '../identity/check-holder';
import { sendToInsurer } from '../insurers/underwrite';
import { indexOrder } from '../search/index-order';
import { addToTotals } from '../totals/add-to-totals';
import { createOrder } from './create-order';
import { noSuchOrder } from './find-order';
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
  if (order.draft) {
    await noteSave(context, tx, order, product, staffIn(terms));
    await indexOrder(tx, order.id);
    return order.id;
  }
  refuseIfAny(await clashesWithOtherCover(tx, product, order, people));
  const identity = await checkHolderIdentity(context, tx, order, terms);
  await noteSave(context, tx, order, product, staffIn(terms), identity);
  await insertPeople(tx, order.id, people);
  await indexOrder(tx, order.id);
  const gates = await gatesOf(tx, product, order, people);
  if (gates.openGates.includes('stamp')) await moveOrder(tx, order, 'awaiting-upload', gates);
  else await sendToInsurer(context, tx, order, gates);
  return order.id;
}

/** Stores a new order, or finds the one that the same request has stored. */
export async function storeOrder(
  context: Context,
  tx: Transaction,
  terms: OrderTerms,
  source: Source,
): Promise<string> {
  const draft = await createOrder(tx, {
    kind: 'new',
    status: 'draft',
    createdAt: context.now(),
    ...source,
    ...terms.order,
    ...useOf(context, terms),
    ...(terms.language && { language: terms.language }),
  });
  if (draft && !draft.draft) await addToTotals(tx, context.now(), draft, { placed: 1 });
  if (draft) return submit(context, tx, draft, terms);
  const sameRequest = eq(orders.requestHash, source.requestHash ?? '');
  return (await one(tx.select().from(orders).where(sameRequest))).id;
}

/** Gives a locked order new terms, as its next revision. */
export async function rewriteOrder(
  context: Context,
  tx: Transaction,
  order: Order,
  terms: OrderTerms,
  more: Partial<Pick<Order, 'requestHash' | 'bodyHash' | 'renewedVersion'>> = {},
): Promise<string> {
  if (order.kind !== 'new') throw noSuchOrder();
  // Its channel or seller was admitted for this product alone.
  if (order.productCode !== terms.order.productCode) throw unavailable('product-not-allowed');
  // The first request no longer describes this order, so repeating it must not return it.
  const changes = {
    ...terms.order,
    ...useOf(context, terms),
    language: terms.language ?? order.language,
    revision: order.revision + 1,
    requestHash: null,
    bodyHash: null,
    ...more,
    underwrittenAt: null,
    holderMatch: isSamePerson(order.holder, terms.order.holder) ? order.holderMatch : null,
    declineReason: null,
    isHighRisk: false,
    openGates: [],
  };
  const draft = await moveOrder(tx, order, 'draft', changes);
  await tx.delete(orderInsured).where(eq(orderInsured.orderId, order.id));
  if (order.draft && !draft.draft) await addToTotals(tx, context.now(), draft, { placed: 1 });
  return submit(context, tx, draft, terms);
}
