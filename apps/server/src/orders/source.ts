import type { OrderBody } from '@baodan/api-client';
import { cleanText } from '@baodan/validators';
import { createHash } from 'node:crypto';
import { admitSale } from '../channels/admit-sale';
import { requireStaff } from '../channels/staff';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import type { Order } from './tables';

/** Where an order came from. An edit leaves this as it is. */
export type Source = Pick<
  Order,
  'sellerId' | 'channelId' | 'reference' | 'utm' | 'referral' | 'isHosted' | 'requestHash'
>;

/** The body names the channel, so a key matches only for the same channel and body. */
function hashRequest(key: string | undefined, request: OrderBody): string | null {
  if (!key) return null;
  return createHash('sha256')
    .update(JSON.stringify([key, request]))
    .digest('hex');
}

export async function sourceOf(
  context: Context,
  request: OrderBody,
  caller: Caller,
): Promise<Source> {
  const {
    creator,
    reference = '',
    utm = {},
    channelType,
    staffNo,
    hosted = false,
  } = request.salPolicy;
  const through = await admitSale(context, { ...request.salPolicy, sellerId: creator }, caller);
  const staff = staffNo ? await requireStaff(context.db, through.channelId, staffNo) : undefined;
  return {
    ...through,
    utm,
    referral: { channelType: channelType || undefined, staffNo: staff?.staffNo },
    isHosted: hosted,
    reference: cleanText(reference) || null,
    requestHash: hashRequest(caller.idempotencyKey, request),
  };
}
