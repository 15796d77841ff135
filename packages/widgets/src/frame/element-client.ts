import { RETURN_CODE, type Client, type Envelope } from '@baodan/api-client';
import { clientOver, xhrTransport } from '@baodan/api-client/internal';
import { pageRecorder } from '@baodan/ui/internal';
import type { ElementState } from '../link';
import { earlyKey } from '../page';

/** A client that touches no login, and whose first calls take the replies that the loader asked for. */
function newClient(baseUrl: string, { early }: ElementState): Client {
  const client = clientOver({ baseUrl, token: false, recorder: pageRecorder }, xhrTransport);

  const send: Client['send'] = async (call, input, options) => {
    const key = early.size > 0 ? earlyKey(baseUrl, call, input, options?.language) : '';
    const asked = early.get(key);
    early.delete(key);
    const envelope = (await asked) as Envelope<never> | undefined;
    // A refusal is asked for again, to take the way that every other takes.
    if (envelope?.returnCode !== RETURN_CODE.ok) return client.send(call, input, options);
    return { content: envelope.content, pending: false, envelope, orderToken: undefined };
  };
  return { send, call: async (...request) => (await send(...request)).content };
}

const kept = new WeakMap<ElementState, { baseUrl: string; client: Client }>();

/** The same client for as long as the server is the same, so that a sale outlasts a time out of the page. */
export function elementClient(baseUrl: string, state: ElementState): Client {
  const last = kept.get(state);
  const client = last?.baseUrl === baseUrl ? last.client : newClient(baseUrl, state);
  kept.set(state, { baseUrl, client });
  return client;
}
