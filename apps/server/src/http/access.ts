import type { Access, OrderKey } from '@baodan/api-client';
import type { FastifyInstance } from 'fastify';
import { channelOfCaller } from '../channels/keys';
import type { Context } from '../context';
import { requireOperator, staffOf, viewerOf } from '../logins/tokens';
import { requireOrderToken } from '../orders/order-token';
import { isSignedLink } from '../secrets/signed-link';
import { StartupError } from '../startup/startup-error';
import type { Caller } from './operation';
import { Refusal } from './refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `signature` is for other servers, whose routes verify each message themselves. */
    access?: Access | 'signature';
  }
}

const LINK_EXPIRED = {
  zh: '链接无效或已过期，请回到投保页面重新下载',
  en: 'This link is wrong or has expired. Go back to the page and download again.',
};

type Guard = (
  context: Context,
  request: { url: string; input: unknown; caller: Caller },
) => unknown;

export const guards: Record<Access, Guard> = {
  anyone: () => undefined,
  // Knowing the id is the credential, so looking the order up is the check.
  'order-id': () => undefined,
  'order-token': (context, { input, caller }) =>
    requireOrderToken(context, (input as OrderKey).policyId, caller),
  'channel-key': (context, { caller }) => channelOfCaller(context, caller),
  login: (context, { caller }) => viewerOf(context, caller),
  staff: (context, { caller }) => staffOf(context, caller),
  operator: (context, { caller }) => requireOperator(context, caller),
  'signed-link': (context, { url }) => {
    if (!isSignedLink(context, url)) throw new Refusal('notFound', LINK_EXPIRED, { status: 403 });
  },
};

/** Route options for a page or file that anyone may fetch. */
export const PUBLIC = { config: { access: 'anyone' } } as const;

export function requireDeclaredAccess(app: FastifyInstance): void {
  app.addHook('onRoute', ({ method, url, config }) => {
    if (method !== 'OPTIONS' && !config?.access) {
      throw new StartupError(`${String(method)} ${url} does not declare who may call it.`);
    }
  });
}
