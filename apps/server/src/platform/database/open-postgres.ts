import { NodePgDatabase, NodePgSession } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { packageFolder } from '../package-folder';
import { SealingDialect } from '../sealing/dialect';
import { Keyring } from '../sealing/keyring';
import { StartupError } from '../settings/startup-error';
import { withAfterCommit } from './after-commit';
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

/** Opens the PostgreSQL that any number of servers share, and brings its tables up to date. */
export async function openPostgres(
  connectionString: string,
  log: FastifyBaseLogger,
): Promise<OpenDatabase> {
  const pool = new pg.Pool({
    connectionString,
    Client: PlanKeepingClient,
    max: 20,
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A lost connection fails the query that was using it. Unheard, it would also end the process.
  const onLost = ({ message }: Error) =>
    log.warn({ reason: message }, 'A database connection was lost.');
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', onLost));

  async function exclusively<Value>(work: () => Promise<Value>): Promise<Value> {
    const client = await pool.connect().catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new StartupError(`Cannot reach the database (${message || code}). Check DATABASE_URL.`);
    });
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
  await exclusively(() => migrate(db as NodePgDatabase, { migrationsFolder: packageFolder('migrations') })).catch(
    async (error: unknown) => {
      await pool.end();
      throw error;
    },
  );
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
