import { sql } from 'drizzle-orm';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { createDatabase, query } from '../../testing/databases.js';
import { openPostgres } from './open-postgres';

const POOL = 20;

test('connections that are cut as a transaction begins all come back', async () => {
  const url = await createDatabase(inject('databaseUrl'), { copy: true });
  const { db, close } = await openPostgres(url, { warn: vi.fn() });
  onTestFinished(close);
  const cutAll = () =>
    query(
      url,
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
  let [isCutting, failedToBegin] = [true, 0];
  const busy = Array.from({ length: POOL }, async () => {
    while (isCutting)
      await db
        .transaction((tx) => tx.execute(sql`select 1`))
        .catch(({ query: failed }) => (failedToBegin += failed === 'begin'));
  });
  await expect.poll(() => cutAll().then(() => failedToBegin)).toBeGreaterThan(POOL);
  isCutting = false;
  await Promise.all(busy);

  // Each of these ends only once all of them have a connection.
  let held = 0;
  const hold = () => db.transaction(() => (held++, vi.waitUntil(() => held === POOL, 20_000)));
  const holdAnyway = () =>
    hold().catch((error) => (error.query ? holdAnyway() : Promise.reject(error)));
  await Promise.all(Array.from({ length: POOL }, holdAnyway));
  expect(held).toBe(POOL);
});

test('a write that comes again keeps its plan, and a search never does', async () => {
  const url = await createDatabase(inject('databaseUrl'), { copy: true });
  const { db, close } = await openPostgres(url, { warn: vi.fn() });
  onTestFinished(close);
  const { rows } = await db.transaction(async (tx) => {
    await tx.execute(sql`create table notes (note text)`);
    await tx.execute(sql`insert into notes values (${'once'}), (${'only'})`);
    for (const note of ['a', 'b', 'c']) {
      await tx.execute(sql`insert into notes values (${note})`);
      await tx.execute(sql`select from notes where note like ${note} for update`);
    }
    return tx.execute(sql`select statement, (select string_agg(note, ' ') from notes) as notes
      from pg_prepared_statements`);
  });
  expect(rows).toEqual([{ statement: 'insert into notes values ($1)', notes: 'once only a b c' }]);
});

test('no connection compiles its queries, whatever the database says', async () => {
  const url = await createDatabase(inject('databaseUrl'), { copy: true });
  await query(url, `alter database ${new URL(url).pathname.slice(1)} set jit = on`);
  const { runSql, close } = await openPostgres(url, { warn: vi.fn() });
  onTestFinished(close);
  const shown = await Promise.all([runSql('show jit'), runSql('show jit')]);
  expect(shown.flatMap(({ rows }) => rows)).toEqual([{ jit: 'off' }, { jit: 'off' }]);
});
