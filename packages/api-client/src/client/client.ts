import axios from 'axios';
import type { Call } from '../contract/call';
import { RETURN_CODE, type Envelope } from '../contract/envelope';
import { ApiError, NetworkError } from './errors';

export interface ClientOptions {
  /** The server's origin, such as `https://broker.example`. */
  baseUrl: string;
}

export interface CallOptions {
  language?: string | undefined;
  orderToken?: string | undefined;
  idempotencyKey?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface Reply<Content> {
  content: Content;
  /** The server has no answer yet, and `content` is empty. */
  pending: boolean;
  orderToken: string | undefined;
}

export interface Client {
  /** Makes a call and gives its content. */
  call<In extends object, Out>(call: Call<In, Out>, input: In, options?: CallOptions): Promise<Out>;
  /** Makes a call and gives the whole reply. */
  send<In extends object, Out>(
    call: Call<In, Out>,
    input: In,
    options?: CallOptions,
  ): Promise<Reply<Out>>;
}

const TIMEOUT_MS = 180_000;

function fillPath(path: string, input: object): { url: string; rest: object } {
  const rest = new Map(Object.entries(input));
  const url = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = encodeURIComponent(String(rest.get(name)));
    rest.delete(name);
    return value;
  });
  return { url, rest: Object.fromEntries(rest) };
}

export function createClient({ baseUrl }: ClientOptions): Client {
  const http = axios.create({ baseURL: baseUrl, timeout: TIMEOUT_MS, validateStatus: null });

  const send: Client['send'] = async (call, input, options = {}) => {
    const { url, rest } = fillPath(call.paths[0], input);
    const response = await http
      .request<Partial<Envelope<never>> | null>({
        url,
        method: call.method,
        ...(call.method === 'GET' ? { params: rest } : { data: JSON.stringify(rest) }),
        headers: {
          'Content-Type': call.body === 'text' ? 'text/plain' : 'application/json',
          'Accept-Language': options.language,
          'Order-Token': options.orderToken,
          'Idempotency-Key': options.idempotencyKey,
        },
        signal: options.signal,
      })
      .catch((cause: Error) => {
        options.signal?.throwIfAborted();
        throw new NetworkError(cause.message, { cause });
      });
    const envelope = response.data ?? {};
    const pending = envelope.returnCode === RETURN_CODE.pending;
    if (!pending && envelope.returnCode !== RETURN_CODE.ok) {
      throw new ApiError(response.status, envelope);
    }
    const orderToken = response.headers['order-token'] as string | undefined;
    return { content: envelope.content as never, pending, orderToken };
  };

  return { send, call: async (...request) => (await send(...request)).content };
}
