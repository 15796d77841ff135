import type { WebhookEvent } from '@baodan/api-client';
import { eq, sql } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { one } from '../../platform/database/one';
import type { Database, Transaction } from '../../platform/database/open-database';
import { prepared } from '../../platform/database/prepared';
import { randomId } from '../../platform/database/random-id';
import { stamp } from '../../platform/database/stamp';
import { type Job, FinalFailure } from '../../platform/jobs/job';
import { findChannel } from '../../sellers/channels/channels';
import { channels, type Channel } from '../../sellers/channels/tables';
import type { Context } from '../context';
import { asChanged } from '../cover/as-changed';
import type { Policy } from '../cover/tables';
import type { Order } from '../orders/tables';
import { toChannelOrder } from '../storefront/channel-orders';
import { signedHeaders } from './sign';
import { webhooks } from './tables';

const TIMEOUT_MS = 15_000;

async function post(url: string, headers: Record<string, string>, body: string) {
  try {
    // Following a redirect would send it somewhere that the broker did not name.
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return { isTaken: response.ok, outcome: `HTTP ${response.status}` };
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string } };
    return { isTaken: false, outcome: cause?.code ?? name };
  }
}

/** One try, signed afresh as Standard Webhooks says, to wherever the channel now points. Nothing if that is nowhere. */
export async function tryDelivery(
  { db, now }: Context,
  { id, body }: typeof webhooks.$inferSelect,
  { webhookUrl: url, webhookSecret }: Channel,
) {
  if (!url) return;
  const sentAt = now();
  const headers = {
    'content-type': 'application/json',
    ...signedHeaders(new Webhook(webhookSecret), id, sentAt, body),
  };
  const { isTaken, outcome } = await post(url, headers, body);
  await db
    .update(webhooks)
    .set({
      tries: sql`${webhooks.tries} + 1`,
      lastTry: { url, headers, outcome },
      ...(isTaken && { deliveredAt: sentAt }),
    })
    .where(eq(webhooks.id, id));
  return { isTaken, outcome };
}

const withChannel = prepared((db) =>
  db
    .select()
    .from(webhooks)
    .innerJoin(channels, eq(channels.id, webhooks.channelId))
    .where(eq(webhooks.id, sql.placeholder('id'))),
);

const findWebhook = (db: Database, id: string) => one(withChannel(db, { id }));

/** One try, to this address in place of the channel's. */
export async function deliverTo(
  context: Context,
  { id }: { id: string },
  webhookUrl: string,
): Promise<void> {
  const found = await findWebhook(context.db, id);
  await tryDelivery(context, found.webhooks, { ...found.channels, webhookUrl });
}

export const deliverWebhook: Job<Context, { id: string }> = {
  name: 'deliver-webhook',
  partyOf: async (_, { id }, tx) => (await findWebhook(tx, id)).channels.id,
  atOnce: 3,
  async run(context, { id }) {
    const { webhooks: webhook, channels: channel } = await findWebhook(context.db, id);
    if (webhook.deliveredAt) return;
    const tried = await tryDelivery(context, webhook, channel);
    if (!tried || tried.isTaken) return;
    const { outcome } = tried;
    // Standard Webhooks has a partner say with 410 that it wants no more.
    const Failure = outcome === 'HTTP 410' ? FinalFailure : Error;
    throw new Failure(`The partner did not take webhook ${id}: ${outcome}.`);
  },
};

type News<Event = WebhookEvent> = Event extends unknown ? Omit<Event, 'timestamp'> : never;

/** Tells a channel, if it has a webhook, once the transaction commits. */
export async function tellChannel(
  context: Context,
  tx: Transaction,
  channelId: string | null,
  describe: (channelId: string) => News | Promise<News>,
): Promise<void> {
  const channel = channelId ? await findChannel(tx, channelId) : undefined;
  if (!channel?.webhookUrl) return;
  const id = `msg_${randomId()}`;
  const { type, data } = await describe(channel.id);
  const body = JSON.stringify({ type, timestamp: context.now(), data });
  await tx
    .insert(webhooks)
    .values({ id, channelId: channel.id, body, createdAt: stamp(context.now()) });
  await context.queue.enqueue(tx, deliverWebhook, { id });
}

export const tellPartner = (
  context: Context,
  tx: Transaction,
  type: 'policy.issued' | 'policy.changed' | 'policy.cancelled',
  order: Order,
  policy: Policy,
) =>
  tellChannel(context, tx, order.channelId, async (channelId) => ({
    type,
    data: toChannelOrder(await asChanged(tx, order, policy), channelId, policy),
  }));
