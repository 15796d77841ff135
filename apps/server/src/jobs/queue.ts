import { sql } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import PgBoss from 'pg-boss';
import type { Context } from '../context';
import type { RunSql, Transaction } from '../database/open-database';
import { startWorker, type Worker } from './worker';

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
  work: (context: Context) => void;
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
  log: FastifyBaseLogger,
): Promise<Queue> {
  const boss = new PgBoss({
    db: { executeSql: runSql },
    schedule: false,
    // A job that has given up stays in sight for a week, and then is gone with the data that it carried.
    archiveFailedAfterSeconds: 7 * 86_400,
    deleteAfterHours: 1,
    maintenanceIntervalSeconds: Math.ceil(expireInSeconds / 4),
  });
  boss.on('error', (err) => log.error({ err }, 'The queue failed.'));
  await boss.start();
  for (const { name } of jobs) await boss.createQueue(name);

  const workers = new Map<string, Worker[]>();
  const wake = (name: string) => {
    for (const worker of workers.get(name) ?? []) worker.wake();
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

    work(context) {
      for (const job of jobs) {
        const start = () => startWorker(boss, job, context);
        workers.set(job.name, Array.from({ length: job.atOnce ?? 1 }, start));
      }
    },

    async close() {
      await Promise.all([...workers.values()].flat().map((worker) => worker.stop()));
      await boss.stop({ graceful: false });
    },
  };
}
