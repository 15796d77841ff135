import { setTimeout as sleep } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import type { Context } from '../context';
import { reasonOf } from '../logs/scrub';
import type { Job } from './queue';

const REST_MS = 2_000;
const GRACE_MS = 10_000;

export interface Worker {
  /** Has it look for a job now, and not after its rest. */
  wake: () => void;
  /** Ends once the job in hand is recorded, as done or as to be tried again. */
  stop: () => Promise<void>;
}

const waitUnless = ({ signal }: AbortController, ms: number) =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/**
 * Does the jobs of one name, one after another. pg-boss's own `work` records an outcome without
 * awaiting it, so a database that is closed or lost at that moment would end the process.
 */
export function startWorker(boss: PgBoss, { name, run }: Job, context: Context): Worker {
  let isStopping = false;
  let woken: AbortController;
  let cutOff: AbortController;

  async function doJob({ id, data, expireInSeconds }: PgBoss.Job<never>): Promise<void> {
    const log = context.log.child({ job: name, jobId: id });
    try {
      await Promise.race([
        run({ ...context, log }, data),
        waitUnless(cutOff, expireInSeconds * 1000).then(() => {
          throw new Error('It was not finished in time.');
        }),
      ]);
    } catch (error) {
      log.warn({ err: error }, 'A job failed.');
      // The queue stores this, for `baodan jobs list`.
      return await boss.fail(name, id, { message: reasonOf(error) });
    } finally {
      cutOff.abort();
    }
    await boss.complete(name, id);
  }

  async function keepWorking(): Promise<void> {
    while (!isStopping) {
      woken = new AbortController();
      cutOff = new AbortController();
      try {
        const [job] = await boss.fetch<never>(name);
        await (job ? doJob(job) : waitUnless(woken, REST_MS));
      } catch (error) {
        // The job stays taken until it expires, and then runs again.
        context.log.error({ job: name, err: error }, 'The queue failed.');
      }
    }
  }

  const working = keepWorking();
  return {
    wake: () => woken.abort(),
    async stop() {
      isStopping = true;
      woken.abort();
      const grace = setTimeout(() => cutOff.abort(), GRACE_MS);
      await working;
      clearTimeout(grace);
    },
  };
}
