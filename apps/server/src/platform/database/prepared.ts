import { sql } from 'drizzle-orm';
import type { Database } from './open-database';

interface Statement<Result> {
  execute: (values: Record<string, unknown>) => Promise<Result>;
}

interface Preparable<Result> {
  prepare: (name: string) => Statement<Result>;
}

type Run<Result> = (db: Database, values: Record<string, unknown>) => Promise<Result>;

let count = 0;

/**
 * A lookup that every sale makes. Drizzle writes it once for each connection, and PostgreSQL keeps
 * its plan. So it must be one whose best plan does not depend on its values, as a search's does.
 */
export function prepared<Result>(write: (db: Database) => Preparable<Result>): Run<Result> {
  const name = `lookup ${++count}`;
  const bySession = new WeakMap<object, Statement<Result>>();
  return (db, values) => {
    const statement = bySession.get(db._.session) ?? write(db).prepare(name);
    bySession.set(db._.session, statement);
    return statement.execute(values);
  };
}

/**
 * The same for a write of a wide row, which takes drizzle longer to write than PostgreSQL to run.
 * One is kept for each set of columns. `write` gets a row of placeholders, and `more` fills any others.
 */
export function preparedWrite<Row extends object, Result>(
  write: (db: Database, row: Row) => Preparable<Result>,
): (db: Database, row: Row, more?: Record<string, unknown>) => Promise<Result> {
  const byColumns = new Map<string, Run<Result>>();
  return (db, row, more) => {
    const names = Object.entries(row).flatMap(([name, value]) => (value === undefined ? [] : name));
    const placeholders = () =>
      Object.fromEntries(names.map((name) => [name, sql.placeholder(name)]));
    const run = byColumns.get(names.join()) ?? prepared((on) => write(on, placeholders() as Row));
    byColumns.set(names.join(), run);
    return run(db, { ...row, ...more });
  };
}
