import { findPlans, type Client, type Reply } from '@baodan/api-client';
import { appLanguage } from '@baodan/ui/internal/shell';
import type { SiteConfig } from '../config';
import { visitAt } from '../visit';
import { searchFor } from './use-plans';

/** Asks for a home's plans now, so that they come while the page is drawn. Its own first call takes the reply. */
export function withHeadStart(
  client: Client,
  { base, homes = [] }: SiteConfig & { base: string },
): Client {
  const query = new URLSearchParams(location.search);
  const visit = visitAt(location.pathname.slice(base.length), query, { homes });
  const search = visit.isAtHome && searchFor(visit, query);
  if (!search) return client;

  const key = JSON.stringify([search, appLanguage.getState()]);
  let early: Promise<Reply<unknown> | undefined> | undefined = client
    .send(findPlans, search, { quiet: true })
    .catch(() => undefined);

  const send: Client['send'] = async (call, input, options) => {
    if (call.paths !== findPlans.paths) return client.send(call, input, options);
    const asked = JSON.stringify([input, options?.language]) === key ? early : undefined;
    early = undefined;
    // One that failed is asked again, to take the way that every other takes.
    return ((await asked) as Reply<never> | undefined) ?? client.send(call, input, options);
  };
  return { send, call: async (...request) => (await send(...request)).content };
}
