import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { query } from '../testing/databases.js';
import { rowCounts, viewsOf } from '../testing/dump-views.js';
import { issued, logIn, pay } from '../testing/portal.js';
import { useServer } from '../testing/test-server';

const server = useServer();

const DUMPS = join(import.meta.dirname, '../testing/dumps');
const RELEASES = readdirSync(DUMPS).flatMap((name) => /^(.+)\.sql\.gz$/.exec(name)?.[1] ?? []);

async function replaceDatabase(dump) {
  const { databaseUrl, dataDir } = server.context.settings;
  await server.stop();
  const script = `drop schema public, drizzle, pgboss cascade; create schema public; ${dump}`;
  if (databaseUrl) return query(databaseUrl, script);
  const client = await PGlite.create(join(dataDir, 'database'));
  await client.exec(script).finally(() => client.close());
}

test.each(RELEASES)(
  'a database of release %s opens whole, and goes on selling',
  async (release) => {
    const { keys, views, counts } = JSON.parse(
      readFileSync(join(DUMPS, `${release}.json`), 'utf8'),
    );
    await replaceDatabase(gunzipSync(readFileSync(join(DUMPS, `${release}.sql.gz`))).toString());
    await server.restart();

    const now = await rowCounts(
      async (text) => (await server.context.db.execute(sql.raw(text))).rows,
    );
    expect(Object.keys(counts).filter((table) => !(now[table] >= counts[table]))).toEqual([]);
    expect(await viewsOf(server, keys)).toMatchObject(views);
    expect((await logIn(server)).token).toBeTruthy();

    const [unpaid] = keys.orders;
    await pay(server, unpaid.policyId, '3');
    expect(keys.policyNos).not.toContain((await issued(server, unpaid.policyId)).policyNo);
    expect((await server.baodan('reconcile')).errors).toEqual([]);
    expect((await server.baodan('evidence', 'verify')).errors).toEqual([]);
  },
);
