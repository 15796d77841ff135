import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../database/open-database';
import { scratchFolder } from '../testing/test-server';
import { openQueue } from './queue';

let database;
beforeAll(async () => {
  database = await openDatabase(join(await scratchFolder(), 'database'));
});
afterAll(() => database.close());

const never = () => new Promise(() => undefined);

/** A queue with one kind of job. `onRows` sees each answer of the database before the queue does. */
async function queueOf(name, run, { seconds = 60, onRows = undefined } = {}) {
  const job = { name, run };
  const log = { warn: vi.fn(), error: vi.fn(), child: () => log };
  async function runSql(text, values) {
    const result = await database.runSql(text, values);
    await onRows?.(result.rows);
    return result;
  }
  const queue = await openQueue(runSql, [job], seconds, log);
  onTestFinished(() => queue.close());
  queue.work({ log });
  const STATES = 'select state from pgboss.job where name = $1 order by created_on';
  return {
    log,
    close: queue.close,
    add: (data) => database.db.transaction((tx) => queue.enqueue(tx, job, data)),
    states: async () => (await database.runSql(STATES, [name])).rows.map(({ state }) => state),
  };
}

test('a job that is being fetched when the queue closes is done and recorded first', async () => {
  let closed;
  const queue = await queueOf('late', () => sleep(50), {
    async onRows([row]) {
      if (!row?.data?.isLate) return;
      closed = queue.close().then(queue.states);
      await sleep(50);
    },
  });
  await queue.add({ isLate: true });
  await vi.waitUntil(() => closed !== undefined, 30_000);
  expect(await closed).toEqual(['completed']);
});

test('an outcome that the database does not take is logged, and the next job runs', async () => {
  const queue = await queueOf('unrecorded', async (_, { fails }) => {
    if (fails) throw new Error('No.');
  });
  await database.runSql(`alter table pgboss.job add constraint lost
    check (state <= 'active' and output is null or data->>'isLost' is null) not valid`);
  onTestFinished(() => database.runSql('alter table pgboss.job drop constraint lost'));
  for (const data of [{ isLost: true }, { isLost: true, fails: true }, {}]) await queue.add(data);
  await expect.poll(queue.states).toEqual(['active', 'active', 'completed']);
  expect(queue.log.error).toHaveBeenCalledTimes(2);
});

test('a job that hangs holds up the next only until it expires', async () => {
  const queue = await queueOf('hanging', async (_, { hangs }) => hangs && never(), { seconds: 1 });
  await queue.add({ hangs: true });
  await queue.add({});
  await expect.poll(async () => (await queue.states())[1]).toBe('completed');
  expect(queue.log.warn.mock.calls[0][0].err.message).toBe('It was not finished in time.');
});

test('a job that outlasts the closing is handed back, to be tried again', async () => {
  const queue = await queueOf('endless', never);
  await queue.add({});
  await expect.poll(queue.states).toEqual(['active']);
  await queue.close();
  expect(await queue.states()).toEqual(['retry']);
});
