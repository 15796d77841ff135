import type PgBoss from 'pg-boss';
import type { RunSql } from '../database/open-database';
import { reasonOf } from '../logs/scrub';
import { openJson } from '../sealing/sealed';
import { type Job, type Logging, FinalFailure } from './job';
import { allowNoMoreTries, completeJob, takeJob, type TakenJob } from './rows';

/** How late it may find a job that another server queued, or whose time has come. */
const REST_MS = 2_000;
const GRACE_MS = 10_000;

export interface Worker {
  /** Has it look now for a job of this party, and not after its rest. */
  wake: (party: string) => void;
  /** Ends once the jobs in hand are recorded, as done or as to be tried again. */
  stop: () => Promise<void>;
}

/** A wait that can be ended early. */
function pause(ms: number) {
  let end!: () => void;
  const ended = new Promise<void>((resolve) => (end = resolve));
  const timer = setTimeout(end, ms);
  return { end, over: ended.then(() => clearTimeout(timer)) };
}

type Pause = ReturnType<typeof pause>;

interface Source {
  boss: PgBoss;
  runSql: RunSql;
  /** How long a job may take, unless it needs longer. */
  seconds: number;
}

/**
 * Does the jobs of one name. pg-boss's own `work` records an outcome without awaiting it, so a
 * database that is closed or lost at that moment would end the process.
 */
export function startWorker<Context extends Logging>(
  { boss, runSql, ...usual }: Source,
  { name, run, atOnce = 1, seconds: needed = 0 }: Job<Context>,
  context: Context,
): Worker {
  const seconds = Math.max(usual.seconds, needed);
  const inHand = new Set<{ party: string; allowed: Pause; done: Promise<void> }>();
  let isStopping = false;
  let rest: Pause;
  const report = (error: unknown) =>
    context.log.error({ job: name, err: error }, 'The queue failed.');

  async function doJob({ id, data }: TakenJob, allowed: Pause): Promise<void> {
    const log = context.log.child({ job: name, jobId: id });
    try {
      await Promise.race([
        run({ ...context, log }, openJson(data) as never, id),
        allowed.over.then(() => {
          throw new Error('It was not finished in time.');
        }),
      ]);
    } catch (error) {
      log.warn({ err: error }, 'A job failed.');
      if (error instanceof FinalFailure) await allowNoMoreTries(runSql, name, id);
      // The queue stores this, for `baodan jobs list`.
      return await boss.fail(name, id, { message: reasonOf(error) });
    } finally {
      allowed.end();
    }
    await completeJob(runSql, name, id);
  }

  function begin(job: TakenJob): void {
    const allowed = pause(seconds * 1000);
    // One whose outcome is not recorded stays taken until it expires, and then runs again.
    const done = doJob(job, allowed)
      .catch(report)
      .finally(() => {
        if (busyParties().includes(job.party)) rest.end();
        inHand.delete(held);
      });
    const held = { party: job.party, allowed, done };
    inHand.add(held);
  }

  function busyParties(): string[] {
    const counts = new Map<string, number>();
    for (const { party } of inHand) counts.set(party, (counts.get(party) ?? 0) + 1);
    return [...counts].flatMap(([party, count]) => (count >= atOnce ? party : []));
  }

  async function keepWorking(): Promise<void> {
    while (!isStopping) {
      rest = pause(REST_MS);
      const job = await takeJob(runSql, name, seconds, busyParties()).catch(report);
      if (job) begin(job);
      if (job?.hasMore) rest.end();
      await rest.over;
    }
  }

  const working = keepWorking();
  return {
    wake(party) {
      if (!busyParties().includes(party)) rest.end();
    },
    async stop() {
      isStopping = true;
      rest.end();
      await working;
      const grace = setTimeout(() => inHand.forEach(({ allowed }) => allowed.end()), GRACE_MS);
      await Promise.all([...inHand].map(({ done }) => done));
      clearTimeout(grace);
    },
  };
}
