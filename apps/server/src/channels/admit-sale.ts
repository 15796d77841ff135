import type { checkReturnUrl } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Caller, Handler } from '../http/operation';
import { unavailable } from '../products/unavailable';
import { isLoopback } from '../startup/provider-settings';
import { channels, sellers, type Channel } from './tables';

/** Through whom a page says that it sells. */
export interface Claim {
  productCode: string;
  channelId?: string | undefined;
  sellerId?: string | undefined;
  sign?: string | undefined;
}

const linkOf = (sellerId: string, productCode: string) => `${sellerId}\n${productCode}`;

/** The `sign` of a seller's link to a product. */
export const signFor = ({ signer }: Context, sellerId: string, productCode: string) =>
  signer.sign('product-link', linkOf(sellerId, productCode));

function isLocal({ settings }: Context, origin: string): boolean {
  // A page opened from a file has no origin, but neither has a sandboxed frame anywhere on the web.
  if (origin === 'null') return settings.sandbox;
  return (
    origin === settings.examplesUrl ||
    (URL.canParse(origin) && isLoopback(new URL(origin).hostname))
  );
}

function allows(context: Context, { allowedOrigins }: Channel, origin: string): boolean {
  return (
    allowedOrigins.includes(origin) ||
    (allowedOrigins.includes('loopback') && isLocal(context, origin)) ||
    origin === new URL(context.settings.publicUrl).origin
  );
}

/** The channel, if it may be used from this origin. Only browsers send one. */
export async function admitChannel(
  context: Context,
  channelId: string,
  { origin }: Pick<Caller, 'origin'>,
) {
  const [channel] = await context.db.select().from(channels).where(eq(channels.id, channelId));
  if (!channel) throw unavailable('unknown-channel');
  if (origin && !allows(context, channel, origin)) throw unavailable('origin-not-allowed');
  return channel;
}

async function admitSeller(
  context: Context,
  { sellerId = '', productCode, sign }: Claim,
): Promise<string> {
  const isSigned = context.signer.verify('product-link', linkOf(sellerId, productCode), sign);
  const [seller] = isSigned
    ? await context.db.select().from(sellers).where(eq(sellers.id, sellerId))
    : [];
  if (!seller) throw unavailable('wrong-sign');
  return seller.id;
}

/** Whose sale it is. It needs a channel, a seller's signed link, or both. */
export async function admitSale(
  context: Context,
  claim: Claim,
  caller: Caller,
): Promise<{ sellerId: string; channelId: string | null }> {
  const sellerId = claim.sellerId ? await admitSeller(context, claim) : undefined;
  if (sellerId && !claim.channelId) return { sellerId, channelId: null };
  const channel = await admitChannel(context, claim.channelId ?? '', caller);
  if (channel.products && !channel.products.includes(claim.productCode))
    throw unavailable('product-not-allowed');
  return { sellerId: sellerId ?? channel.sellerId, channelId: channel.id };
}

export const admitReturn: Handler<typeof checkReturnUrl> = async (
  context,
  { channelId, returnUrl },
) => {
  if (!/^https?:\/\//.test(returnUrl) || !URL.canParse(returnUrl))
    throw unavailable('origin-not-allowed');
  return { channelName: (await admitChannel(context, channelId, new URL(returnUrl))).name };
};
