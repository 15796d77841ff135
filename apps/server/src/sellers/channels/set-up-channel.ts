import { SELLING_WAYS } from '@baodan/api-client';
import type { ChannelSettings } from '@baodan/api-client/internal/office';
import { cleanText } from '@baodan/validators';
import { refused } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import type { Context } from '../context';
import { addChannel, reviseChannel } from './channels';
import { requireId, requireName } from './ids';
import { newKey, newWebhookSecret, NO_SECOND_KEY } from './keys';
import { isWebhookAddress, notAnOrigin, originIn } from './origin';
import { grantOf, requireSeller } from './sellers';

function requireOrigin(typed: string): string {
  const origin = originIn(cleanText(typed));
  if (!origin) throw notAnOrigin(typed);
  return origin;
}

function requireWebhook(typed: string): string | null {
  const url = typed.trim();
  if (!url || isWebhookAddress(url)) return url || null;
  throw refused(
    '通知地址须以 https:// 开头，且不含账号和密码',
    'Give an https address for webhooks, with no login in it.',
  );
}

async function columnsOf(context: Context, settings: ChannelSettings) {
  const { name, sellerId, origins, products, ways, webhookUrl } = settings;
  return {
    name: requireName(name),
    sellerId: sellerId === undefined ? undefined : (await requireSeller(context, sellerId)).id,
    allowedOrigins: origins && [...new Set(origins.map(requireOrigin))],
    products: grantOf(context, products),
    ways: ways && SELLING_WAYS.filter((each) => ways.includes(each)),
    webhookUrl: webhookUrl === undefined ? undefined : requireWebhook(webhookUrl),
  };
}

function newSecrets({ now }: Context) {
  const [{ key, hash, note }, webhookSecret] = [newKey(now()), newWebhookSecret()];
  return {
    secrets: { key, webhookSecret },
    columns: { keyHash: hash, keyNote: note, ...NO_SECOND_KEY, webhookSecret },
  };
}

export async function registerChannel(context: Context, settings: ChannelSettings) {
  const id = requireId(settings.channelId, say('渠道编号', 'the channel’s id'));
  const { name = id, sellerId, allowedOrigins, ...rest } = await columnsOf(context, settings);
  if (!sellerId || !allowedOrigins?.length)
    throw refused(
      '新渠道须有所属销售和至少一个网站来源',
      'A new channel needs a seller and at least one origin.',
      'A new channel needs --seller and --origin.',
    );
  const { secrets, columns } = newSecrets(context);
  const channel = await addChannel(context.db, {
    id,
    name,
    sellerId,
    allowedOrigins,
    ...rest,
    ...columns,
  });
  if (channel) return { channel, secrets };
  throw refused(
    `渠道 ${id} 已存在。如果没有保存下它的密钥，请打开该渠道更换密钥`,
    `Channel ${id} exists. If you did not get to keep its secrets, open it and replace them.`,
    `Channel ${id} exists. Change it with: baodan channels set`,
  );
}

export async function setChannel(context: Context, settings: ChannelSettings) {
  const changes = await columnsOf(context, settings);
  return reviseChannel(context, settings.channelId, () => changes);
}

export async function renewSecrets(context: Context, channelId: string) {
  const { secrets, columns } = newSecrets(context);
  await reviseChannel(context, channelId, () => columns);
  return secrets;
}
