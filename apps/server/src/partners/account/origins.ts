import type { addChannelOrigin, removeChannelOrigin } from '@baodan/api-client';
import { cleanText } from '@baodan/validators';
import type { Handler } from '../../platform/http/operation';
import { refused } from '../../platform/http/refusal';
import { reviseChannel } from '../../sellers/channels/channels';
import { notAnOrigin, originIn } from '../../sellers/channels/origin';
import { channelIdOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';

const MOST_ORIGINS = 50;

export const addOrigin: Handler<Context, typeof addChannelOrigin> = async (
  context,
  input,
  caller,
) => {
  const channelId = await channelIdOf(context, caller);
  const origin = originIn(cleanText(input.origin));
  if (!origin || (origin === 'loopback' && !context.settings.sandbox))
    throw notAnOrigin(input.origin);
  await reviseChannel(context, channelId, ({ allowedOrigins }) => {
    if (allowedOrigins.includes(origin)) return {};
    if (allowedOrigins.length >= MOST_ORIGINS)
      throw refused(
        `最多 ${MOST_ORIGINS} 个来源，请先移除不用的`,
        `There can be ${MOST_ORIGINS} origins at most. Remove one that you do not use.`,
      );
    return { allowedOrigins: [...allowedOrigins, origin] };
  });
  return null;
};

export const removeOrigin: Handler<Context, typeof removeChannelOrigin> = async (
  context,
  { origin },
  caller,
) => {
  await reviseChannel(context, await channelIdOf(context, caller), ({ allowedOrigins }) => ({
    allowedOrigins: allowedOrigins.filter((other) => other !== origin),
  }));
  return null;
};
