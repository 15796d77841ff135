import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { packageFolder } from '../package-folder';
import { StartupError } from '../startup/startup-error';
import type { OpenDatabase } from './open-database';

/** Opens the PostgreSQL that any number of servers share, and brings its tables up to date. */
export async function openPostgres(
  connectionString: string,
  log: FastifyBaseLogger,
): Promise<OpenDatabase> {
  const pool = new pg.Pool({ connectionString, max: 20, connectionTimeoutMillis: 15_000 });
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

  const db = drizzle(pool, { casing: 'snake_case' });
  await exclusively(() => migrate(db, { migrationsFolder: packageFolder('migrations') })).catch(
    async (error: unknown) => {
      await pool.end();
      throw error;
    },
  );
  return {
    db,
    exclusively,
    // Several statements at once give a result each.
    runSql: async (text, values) => ({
      rows: [await pool.query(text, values)].flat().flatMap(({ rows }): unknown[] => rows),
    }),
    close: () => pool.end(),
  };
}
