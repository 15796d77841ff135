import { PGlite } from '@electric-sql/pglite';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { PgliteDatabase, PgliteSession } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

function drizzleOn(client: PGlite, keyring: Keyring): PgliteDatabase {
  const dialect = new SealingDialect(keyring);
  return new PgliteDatabase(dialect, new PgliteSession(client, dialect, undefined), undefined);
}

/** Lends a copy of the database in `folder`, since only to open it would change its files. */
export async function readCopyOf<Value>(
  folder: string,
  read: (db: Database) => Promise<Value>,
): Promise<Value> {
  const copy = await mkdtemp(join(tmpdir(), 'baodan-'));
  try {
    await cp(folder, copy, { recursive: true });
    const client = await PGlite.create(copy);
    return await read(drizzleOn(client, new Keyring())).finally(() => client.close());
  } finally {
    await rm(copy, { recursive: true });
  }
}

/** Opens the database in `folder`, and brings its tables up to date. */
export async function openDatabase(folder: string): Promise<OpenDatabase> {
  if (!existsSync(folder)) await createCluster(folder);
  const client = await PGlite.create(folder);
  const keyring = new Keyring();
  const db: Database = drizzleOn(client, keyring);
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
