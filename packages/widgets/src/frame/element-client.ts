import { RETURN_CODE, type Client, type Envelope } from '@baodan/api-client';
import { clientOver } from '@baodan/api-client/internal';
import { pageRecorder } from '@baodan/ui/internal';
import type { ElementProps } from '../link';
import { earlyKey } from '../page';
import { xhrTransport } from './xhr-transport';

/** A client that touches no login, and whose first calls take the replies that the loader asked for. */
export function elementClient(baseUrl: string, propsNow: () => ElementProps): Client {
  const client = clientOver({ baseUrl, token: false, recorder: pageRecorder }, xhrTransport);

  const send: Client['send'] = async (call, input, options) => {
    const props = propsNow();
    const { early } = props.state;
    const asked =
      early?.key === earlyKey(props, options?.language)
        ? early.envelopes.get(call.paths[0])
        : undefined;
    early?.envelopes.delete(call.paths[0]);
    const envelope = (await asked) as Envelope<never> | undefined;
    // A refusal is asked for again, to take the way that every other takes.
    if (envelope?.returnCode !== RETURN_CODE.ok) return client.send(call, input, options);
    return { content: envelope.content, pending: false, envelope, orderToken: undefined };
  };
  return { send, call: async (...request) => (await send(...request)).content };
}
