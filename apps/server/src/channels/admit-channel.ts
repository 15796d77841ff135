import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import { Refusal } from '../http/refusal';
import { isLoopback } from '../startup/settings';
import { channels, type Channel } from './tables';

const UNKNOWN = {
  zh: '销售渠道不存在，请联系网站客服',
  en: 'This sales channel is not known. Contact the site that sent you here.',
};
const WRONG_ORIGIN = {
  zh: '本页面未获准销售该产品，请联系网站客服',
  en: 'This page is not allowed to sell for this channel. Contact the site that sent you here.',
};

function allows({ settings }: Context, { allowedOrigins }: Channel, origin: string): boolean {
  const isLocal = URL.canParse(origin) && isLoopback(new URL(origin).hostname);
  return (
    allowedOrigins.includes(origin) ||
    (allowedOrigins.includes('loopback') && (isLocal || origin === settings.examplesUrl)) ||
    origin === new URL(settings.publicUrl).origin
  );
}

/** The channel, if the calling page may sell for it. Only browsers send an origin. */
export async function admitChannel(context: Context, id: string, caller: Caller): Promise<Channel> {
  const [channel] = await context.db.select().from(channels).where(eq(channels.id, id));
  if (!channel) throw new Refusal('unavailable', UNKNOWN);
  if (caller.origin && !allows(context, channel, caller.origin)) {
    throw new Refusal('unavailable', WRONG_ORIGIN);
  }
  return channel;
}
