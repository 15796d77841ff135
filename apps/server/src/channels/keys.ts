import { eq } from 'drizzle-orm';
import { createHash, randomBytes } from 'node:crypto';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import { Refusal } from '../http/refusal';
import { channels, type Channel } from './tables';

const WRONG_KEY = {
  zh: '请在 Authorization 头中以 Bearer 方式提供渠道密钥',
  en: 'Send the channel’s key as “Authorization: Bearer <key>”.',
};

export const newKey = () => `bdk_${randomBytes(32).toString('base64url')}`;

export const newWebhookSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

/** A key is too random to guess, so a quick hash is enough. */
export const hashKey = (key: string) => createHash('sha256').update(key).digest('hex');

export async function channelOfCaller(
  { db }: Context,
  { authorization = '' }: Caller,
): Promise<Channel> {
  const keyHash = hashKey(authorization.replace(/^Bearer +/i, ''));
  const [channel] = await db.select().from(channels).where(eq(channels.keyHash, keyHash));
  if (!channel) throw new Refusal('refused', WRONG_KEY, { status: 401 });
  return channel;
}
