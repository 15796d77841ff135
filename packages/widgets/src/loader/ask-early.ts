import type { Envelope } from '@baodan/api-client';
import type { Ask } from '../link';
import { earlyKey } from '../page';

/** A reply that the view has not taken by then is out of date. */
const KEPT_MS = 60_000;

/** Asks while the code that will show the answer is still on its way. */
export const askEarly: Ask = ({ state, apiBase = state.home }, call, input, language) => {
  const key = earlyKey(apiBase, call, input, language);
  const known = state.early.get(key);
  if (known ?? !apiBase) return Promise.resolve(known);

  const { method, paths } = call;
  const given = JSON.stringify(input);
  const fields = JSON.parse(given) as Record<string, string>;
  const path = paths[0].replace('{productCode}', encodeURIComponent(fields.productCode ?? ''));
  const isGet = method === 'GET';
  // A body that goes as plain text needs no request for permission first.
  const reply = fetch(
    `${apiBase?.replace(/\/$/, '')}${path}${isGet ? `?${new URLSearchParams(fields)}` : ''}`,
    {
      method,
      body: isGet ? null : given,
      headers: { 'accept-language': language },
    },
  )
    .then((response) => response.json() as Promise<Envelope>)
    .catch(() => undefined);
  state.early.set(key, reply);
  setTimeout(() => state.early.delete(key), KEPT_MS);
  return reply;
};
