import { NodePgDatabase, NodePgSession } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { packageFolder } from '../package-folder';
import { SealingDialect } from '../sealing/dialect';
import { Keyring } from '../sealing/keyring';
import { withAfterCommit } from './after-commit';
import { requireFit, unreachable } from './fitness';
import type { Database, OpenDatabase } from './open-database';
import { PlanKeepingClient } from './plan-keeping-client';

/** Drizzle's own pooled transaction keeps its connection for good if `begin` fails, so each is lent one. */
function drizzleOn(pool: pg.Pool, keyring: Keyring): Database {
  const dialect = new SealingDialect(keyring);
  const drizzle = (client: pg.Pool | pg.PoolClient): Database =>
    new NodePgDatabase(dialect, new NodePgSession(client, dialect, undefined), undefined);
  const lent = new WeakMap<pg.PoolClient, Database>();
  const db = drizzle(pool);
  db.transaction = withAfterCommit(async (work, config) => {
    const client = await pool.connect();
    const own = lent.get(client) ?? drizzle(client);
    lent.set(client, own);
    return own.transaction(work, config).finally(() => client.release());
  });
  return db;
}

const PATIENCE_MS = 15_000;

async function connect(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    throw unreachable(error as NodeJS.ErrnoException);
  }
}

/** Lends the database as it is, with no migration, in a transaction that cannot write. */
export async function readPostgres<Value>(
  connectionString: string,
  read: (db: Database) => Promise<Value>,
): Promise<Value> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: PATIENCE_MS });
  try {
    (await connect(pool)).release();
    return await drizzleOn(pool, new Keyring()).transaction(read, { accessMode: 'read only' });
  } finally {
    await pool.end();
  }
}

/** Opens the PostgreSQL that any number of servers share, and brings its tables up to date. */
export async function openPostgres(
  connectionString: string,
  log: FastifyBaseLogger,
): Promise<OpenDatabase> {
  // A lost connection fails the query that was using it. Unheard, it would also end the process.
  const onLost = ({ message }: Error) =>
    log.warn({ reason: message }, 'A database connection was lost.');
  const pool = new pg.Pool({
    connectionString,
    Client: PlanKeepingClient,
    max: 20,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Without fresh statistics, as after a restore, PostgreSQL takes seconds to compile a lookup of a millisecond.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types do not say so.
    onConnect: (client) => client.on('error', onLost).query('set jit = off'),
  });
  pool.on('error', () => undefined);

  async function exclusively<Value>(work: () => Promise<Value>): Promise<Value> {
    const client = await connect(pool);
    try {
      await client.query("select pg_advisory_lock(hashtext('baodan starts'))");
      return await work();
    } finally {
      // Ending the connection is what frees the lock.
      client.release(true);
    }
  }

  const keyring = new Keyring();
  const db = drizzleOn(pool, keyring);
  await exclusively(async () => {
    await requireFit(db);
    await migrate(db as NodePgDatabase, { migrationsFolder: packageFolder('migrations') });
  }).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  return {
    db,
    keyring,
    exclusively,
    // Several statements at once give a result each.
    runSql: async (text, values) => ({
      rows: [await pool.query(text, values)].flat().flatMap(({ rows }): unknown[] => rows),
    }),
    close: () => pool.end().finally(() => keyring.close()),
  };
}
