import type { FastifyBaseLogger } from 'fastify';
import PgBoss from 'pg-boss';
import { afterCommit } from '../database/after-commit';
import type { OpenDatabase, Transaction } from '../database/open-database';
import type { Job, JobKind, Logging } from './job';
import { sealPayload } from './payload';
import { startWorker, type Worker } from './worker';

export interface Queue {
  /** The job exists if and only if the transaction commits. */
  enqueue: <Data extends object>(
    tx: Transaction,
    job: JobKind<Data>,
    data: NoInfer<Data>,
    afterSeconds?: number,
  ) => Promise<void>;
}

export interface OpenQueue extends Queue {
  work: () => void;
  close: () => Promise<void>;
}

// Tries for about a day and a half.
export const RETRIES = { retryLimit: 16, retryDelay: 1, retryBackoff: true };

/** Lets pg-boss run its statement on the transaction's own connection. */
const connectionOf = (tx: Transaction): PgBoss.Db => ({
  executeSql(sql, values) {
    const params = values.map((value: unknown) => value ?? null);
    const query = tx._.session.prepareQuery({ sql, params }, undefined, undefined, false);
    return query.execute() as Promise<{ rows: unknown[] }>;
  },
});

export async function openQueue<Context extends Logging>(
  { runSql, keyring }: Pick<OpenDatabase, 'runSql' | 'keyring'>,
  jobs: readonly Job<Context>[],
  expireInSeconds: number,
  log: FastifyBaseLogger,
  /** The queue is part of the context, and so is opened before that is whole. */
  contextOf: () => Context,
): Promise<OpenQueue> {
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

  const workers = new Map<string, Worker>();

  return {
    async enqueue(tx, { name }, data, afterSeconds) {
      const { partyOf } = jobs.find((job) => job.name === name) ?? {};
      const party = (await partyOf?.(contextOf(), data as never, tx)) ?? '';
      const id = await boss.send(name, sealPayload(keyring.current, data), {
        ...RETRIES,
        singletonKey: party || undefined,
        expireInSeconds,
        startAfter: afterSeconds,
        db: connectionOf(tx),
      });
      if (!id) throw new Error(`The queue did not take the job "${name}".`);
      if (!afterSeconds) afterCommit(tx, () => workers.get(name)?.wake(party));
    },

    work() {
      const source = { boss, runSql, seconds: expireInSeconds };
      for (const job of jobs) workers.set(job.name, startWorker(source, job, contextOf()));
    },

    async close() {
      await Promise.all([...workers.values()].map((worker) => worker.stop()));
      await boss.stop({ graceful: false });
    },
  };
}
