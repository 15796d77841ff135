import { PGlite } from '@electric-sql/pglite';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { PgliteDatabase, PgliteSession } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { packageFolder } from '../package-folder';
import { SealingDialect } from '../sealing/dialect';
import { Keyring } from '../sealing/keyring';
import { withAfterCommit } from './after-commit';

export type Database = PgDatabase<PgQueryResultHKT>;

/** PGlite has one connection: inside a transaction, a query on `db` instead of `tx` waits forever. */
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];

export type RunSql = (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;

export interface OpenDatabase {
  db: Database;
  runSql: RunSql;
  /** What `db` seals with. */
  keyring: Keyring;
  /** Keeps other servers out while `work` sets things up. */
  exclusively: <Value>(work: () => Promise<Value>) => Promise<Value>;
  close: () => Promise<void>;
}

/** Built beside its place and then moved in, so an interrupted first start leaves no half database. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}

/** Opens the database in `folder`, and brings its tables up to date. */
export async function openDatabase(folder: string): Promise<OpenDatabase> {
  if (!existsSync(folder)) await createCluster(folder);
  const client = await PGlite.create(folder);
  const keyring = new Keyring();
  const dialect = new SealingDialect(keyring);
  const db: Database = new PgliteDatabase(dialect, new PgliteSession(client, dialect, undefined), undefined);
  db.transaction = withAfterCommit(db.transaction.bind(db));
  await migrate(db as PgliteDatabase, { migrationsFolder: packageFolder('migrations') });

  // Only `exec` takes several statements at once, and only `query` takes values.
  const runSql: RunSql = async (text, values) =>
    values?.length
      ? client.query(text, values)
      : { rows: (await client.exec(text)).flatMap((result) => result.rows) };

  const close = () => client.close().finally(() => keyring.close());
  return { db, runSql, keyring, exclusively: (work) => work(), close };
}
