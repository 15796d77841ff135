import { sql } from 'drizzle-orm';
import { StartupError } from '../settings/startup-error';
import { one } from './one';
import type { Database } from './open-database';

/** The queue needs it, and so does `gen_random_uuid`. */
const OLDEST_VERSION = 13;

const ESCAPES = 'In its password, write # / ? @ % as %23 %2F %3F %40 %25.';

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'Nothing listens at its host and port.',
  ENOTFOUND: `Its host is unknown. ${ESCAPES}`,
  ERR_INVALID_URL: `It is no whole address. ${ESCAPES}`,
  '28P01': `Its user or password is wrong. ${ESCAPES}`,
  '28000': 'Its user does not exist, or may not connect from here.',
  '3D000': 'Its database does not exist. Create it.',
  '53300': 'PostgreSQL has no connection to spare.',
};

/** An error with a code may quote the host or user, which in a malformed address are pieces of the password. */
export const unreachable = ({ code, message }: NodeJS.ErrnoException) =>
  new StartupError(
    `Cannot reach the database (${code ?? message}). Check DATABASE_URL. ${REASONS[code ?? ''] ?? ''}`.trim(),
  );

/** Says in plain words what would otherwise fail in the middle of a migration. */
export async function requireFit(db: Database): Promise<void> {
  const { version, isReadOnly, mayCreate } = await one(
    db
      .select({
        version: sql<number>`current_setting('server_version_num')::int / 10000`,
        isReadOnly: sql<boolean>`pg_is_in_recovery() or current_setting('default_transaction_read_only')::bool`,
        mayCreate: sql<boolean>`has_database_privilege(current_database(), 'create')
          and (has_schema_privilege('public', 'create') or to_regnamespace('pgboss') is not null)`,
      })
      .from(sql`(select) as here`),
  );
  const mistakes = [
    version < OLDEST_VERSION &&
      `DATABASE_URL is PostgreSQL ${version}. Upgrade it to ${OLDEST_VERSION} or later.`,
    isReadOnly && 'DATABASE_URL is a database that can only be read. Set it to the primary.',
    !mayCreate &&
      'The user in DATABASE_URL may not create tables. Make them the owner of the database.',
  ].filter(Boolean);
  if (mistakes.length > 0) throw new StartupError(mistakes.join('\n'));
}
