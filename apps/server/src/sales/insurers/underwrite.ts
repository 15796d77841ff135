import type { Transaction } from '../../platform/database/open-database';
import { unlessRefused } from '../../platform/http/refusal';
import type { Job } from '../../platform/jobs/job';
import type { Context } from '../context';
import { findOrder, lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order } from '../orders/tables';
import { tellOfDecline } from '../webhooks/setbacks';
import { applyFor, insurerOf } from './connections';
import type { Insurer } from './insurer';

export const ASK_AGAIN_SECONDS = 5;

type Answer = Awaited<ReturnType<Insurer['underwrite']>>;

/** Moves a locked order as the insurer's last word on it says. */
async function takeAnswer(
  context: Context,
  tx: Transaction,
  order: Order,
  answer: Answer,
): Promise<Order> {
  if (answer.status === 'pending') return order;
  if (answer.status === 'accepted')
    return moveOrder(tx, order, 'unpaid', { underwrittenAt: context.now() });
  const declined = await moveOrder(tx, order, 'declined', {
    declineReason: answer.reason ?? null,
    // So that the same request is put to the insurer afresh.
    requestHash: null,
  });
  await tellOfDecline(context, tx, declined);
  return declined;
}

async function ask(context: Context, order: Order): Promise<Answer> {
  const [insurer, application] = await applyFor(context, order);
  return insurer.underwrite(context, application);
}

/** Takes a locked order to the insurer, or straight to payment where the product is underwritten afterwards. */
export async function sendToInsurer(
  context: Context,
  tx: Transaction,
  order: Order,
  changes: Partial<Order>,
): Promise<void> {
  const { underwriting, insurer } = await context.catalogue.version(order.productVersion, tx);
  // A partner has collected already, and its order must not exist unless its account can pay.
  const paysFirst = order.partnerPayment === 'account' || underwriting === 'after-payment';
  const sent = await moveOrder(tx, order, paysFirst ? 'unpaid' : 'underwriting', changes);
  if (paysFirst) return;
  // The request itself asks an insurer's system, with no lock held. The job is for when that gets no answer.
  if (insurer.connection)
    return context.queue.enqueue(tx, underwriteOrder, { orderId: order.id }, ASK_AGAIN_SECONDS);
  // The built-in one keeps nobody waiting.
  await takeAnswer(context, tx, sent, await ask({ ...context, db: tx }, sent));
}

/** Asks the insurer about an order that waits for it before it can be paid. Gives the order as it then is. */
async function underwriteFirst(context: Context, order: Order): Promise<Order> {
  if (order.status !== 'underwriting') return order;
  const answer = await ask(context, order);
  if (answer.status === 'pending') return order;

  return context.db.transaction(async (tx) => {
    const locked = await lockOrder(tx, order.id);
    // An answer about an earlier revision says nothing of this one.
    if (locked.status !== 'underwriting' || locked.revision !== order.revision) return locked;
    return takeAnswer(context, tx, locked, answer);
  });
}

/** For a request, which goes on without an answer: the order's job asks again. */
export async function tryUnderwriting(context: Context, orderId: string): Promise<Order> {
  const order = await findOrder(context.db, orderId);
  return underwriteFirst(context, order).catch((error: unknown) => {
    context.log.warn({ err: error }, 'The insurer did not answer.');
    return order;
  });
}

export const underwriteOrder: Job<Context, { orderId: string }> = {
  name: 'underwrite-order',
  partyOf: insurerOf,
  atOnce: 3,
  async run(context, data) {
    // It may have been erased, with the last person on it.
    const order = await unlessRefused(() => findOrder(context.db, data.orderId));
    if (!order) return;
    const { status } = await underwriteFirst(context, order);
    if (status === 'underwriting')
      await context.db.transaction((tx) =>
        context.queue.enqueue(tx, underwriteOrder, data, ASK_AGAIN_SECONDS),
      );
  },
};
