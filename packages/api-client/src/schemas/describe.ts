import type { Schema } from 'yup';
import type { Call } from '../contract/call';

/** What the server needs to know about a call, and a browser does not. */
export interface CallSchema {
  call: Call;
  summary: string;
  input: Schema;
  /** The largest JSON body, where that is not 1 MB. */
  maxBytes?: number;
}

export function describe<Input>(
  call: Call<Input>,
  summary: string,
  input: Schema<Input>,
  maxBytes?: number,
): CallSchema {
  return { call, summary, input, maxBytes };
}
