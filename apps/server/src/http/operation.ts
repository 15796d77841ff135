import type { Call } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import type { Context } from '../context';

/** What an operation may know of its request, besides the input. */
export interface Caller {
  language: Language;
  /** Its IP address. */
  address: string;
  origin: string | undefined;
  authorization: string | undefined;
  orderToken: string | undefined;
  idempotencyKey: string | undefined;
  setHeader: (name: string, value: string) => void;
}

export interface FileReply {
  name: string;
  type: string;
  bytes: Uint8Array;
}

export type Handler<C> =
  C extends Call<infer Input, infer Content>
    ? (
        context: Context,
        input: Input,
        caller: Caller,
      ) => Awaitable<Content extends Blob ? FileReply : Content>
    : never;

type Awaitable<Value> = Value | Promise<Value>;

export interface Operation {
  call: Call;
  handle: (context: Context, input: never, caller: Caller) => unknown;
}

/** Pairs a call of the contract with the function that answers it. */
export function operation<C extends Call>(call: C, handle: Handler<C>): Operation {
  return { call, handle };
}
