import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Context } from '../context';
import type { RunSql, Transaction } from '../database/open-database';
import { reasonOf } from '../logs/scrub';

/** Work that follows a change. It may run more than once, so `run` must be safe to repeat. */
export interface Job<Data extends object = never> {
  name: string;
  /** How many of it one server runs at once, where it waits for another party. */
  atOnce?: number;
  run: (context: Context, data: Data) => Promise<void>;
}

/** Does a job's work in the request that queued it, for an answer at once. If that fails, the job is still there. */
export async function tryNow<Data extends object>(
  context: Context,
  { name, run }: Job<Data>,
  data: Data,
): Promise<void> {
  await run(context, data).catch((error: unknown) =>
    context.log.warn({ job: name, err: error }, 'A job failed.'),
  );
}

export interface Queue {
  /** The job exists if and only if the transaction commits. */
  enqueue: <Data extends object>(
    tx: Transaction,
    job: Job<Data>,
    data: Data,
    afterSeconds?: number,
  ) => Promise<void>;
  work: (context: Context) => Promise<void>;
  close: () => Promise<void>;
}

// Tries for about a day and a half.
const RETRIES = { retryLimit: 16, retryDelay: 1, retryBackoff: true };

/** Lets pg-boss run its `$1`-style statement on the transaction's own connection. */
function connectionOf(tx: Transaction): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const parts = text
        .split(/\$(\d+)/)
        .map((part, at) => (at % 2 ? sql.param(values[Number(part) - 1] ?? null) : sql.raw(part)));
      return (await tx.execute(sql.join(parts))) as { rows: unknown[] };
    },
  };
}

export async function openQueue(
  runSql: RunSql,
  jobs: readonly Job[],
  expireInSeconds: number,
): Promise<Queue> {
  const boss = new PgBoss({
    db: { executeSql: runSql },
    schedule: false,
    // A job that has given up stays in sight for a week, and then is gone with the data that it carried.
    archiveFailedAfterSeconds: 7 * 86_400,
    deleteAfterHours: 1,
    maintenanceIntervalSeconds: Math.ceil(expireInSeconds / 4),
  });
  await boss.start();
  for (const { name } of jobs) await boss.createQueue(name);

  const workers = new Map<string, string[]>();
  const wake = (name: string) => {
    for (const worker of workers.get(name) ?? []) boss.notifyWorker(worker);
  };

  return {
    async enqueue(tx, { name }, data, afterSeconds) {
      // As a date: given seconds, pg-boss's statement needs a parameter that is used twice to be text.
      const startAfter = afterSeconds && new Date(Date.now() + afterSeconds * 1000);
      const id = await boss.send(name, data, {
        ...RETRIES,
        expireInSeconds,
        startAfter,
        db: connectionOf(tx),
      });
      if (!id) throw new Error(`The queue did not take the job "${name}".`);
      // By when the transaction has most likely committed. If not, a worker looks again in two seconds.
      if (!afterSeconds) setTimeout(wake, 50, name).unref();
    },

    async work(context) {
      boss.on('error', (err) => context.log.error({ err }, 'The queue failed.'));
      for (const { name, run, atOnce = 1 } of jobs) {
        const start = () =>
          boss.work<never>(name, async (batch) => {
            // Without this a worker rests between jobs, even with more waiting.
            wake(name);
            for (const { id, data } of batch) {
              const log = context.log.child({ job: name, jobId: id });
              await run({ ...context, log }, data).catch((error: unknown) => {
                log.warn({ err: error }, 'A job failed.');
                // The queue stores this, for `baodan jobs list`.
                throw new Error(reasonOf(error));
              });
            }
          });
        workers.set(name, await Promise.all(Array.from({ length: atOnce }, start)));
      }
    },

    close: () => boss.stop({ timeout: 10_000 }),
  };
}
