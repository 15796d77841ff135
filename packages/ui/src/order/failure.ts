import { ApiError, NetworkError, RETURN_CODE } from '@baodan/api-client';

/** Why something that the buyer asked for did not happen. */
export interface Failure {
  /** `refused` and `unavailable` carry a message that is fit for the buyer. */
  code: 'unreachable' | 'broken' | 'unavailable' | 'refused';
  message: string;
}

/** A part of our own code could not be fetched. */
export class CodeNotLoaded extends Error {}

export function toFailure(error: unknown): Failure {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof NetworkError || error instanceof CodeNotLoaded)
    return { code: 'unreachable', message };
  if (!(error instanceof ApiError) || !error.returnCode || error.status >= 500) {
    return { code: 'broken', message };
  }
  const code = error.returnCode === RETURN_CODE.unavailable ? 'unavailable' : 'refused';
  return { code, message: error.envelope.returnMsg ?? message };
}
