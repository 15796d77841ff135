import type { Reply } from './client';
import { ApiError, NetworkError } from './errors';

export interface PollSchedule {
  intervalMs: number;
  tries: number;
}

export const PAYMENT_POLLING: PollSchedule = { intervalMs: 3_000, tries: 20 };
/** For the waiting screen, once {@link PAYMENT_POLLING} has run out. */
export const WAITING_POLLING: PollSchedule = { intervalMs: 10_000, tries: Infinity };

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', done);
  });
}

const isLost = (error: unknown) =>
  error instanceof NetworkError || (error instanceof ApiError && error.status >= 500);

/**
 * Asks at once and then by the schedule, one request at a time, until the reply is not pending.
 * A lost request uses up a try. Gives `undefined` when the tries run out; a refusal is thrown.
 */
export async function poll<Content>(
  ask: () => Promise<Reply<Content>>,
  { intervalMs, tries }: PollSchedule,
  signal?: AbortSignal,
): Promise<Reply<Content> | undefined> {
  for (let tried = 0; tried < tries; tried++) {
    if (tried > 0) await pause(intervalMs, signal);
    signal?.throwIfAborted();
    try {
      const reply = await ask();
      if (!reply.pending) return reply;
    } catch (error) {
      if (!isLost(error)) throw error;
    }
  }
}
