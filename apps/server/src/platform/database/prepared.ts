import type { Database } from './open-database';

interface Statement<Result> {
  execute: (values: Record<string, unknown>) => Promise<Result>;
}

let count = 0;

/**
 * A lookup that every sale makes. Drizzle writes it once for each connection, and PostgreSQL keeps
 * its plan. So it must be one whose best plan does not depend on its values, as a search's does.
 */
export function prepared<Result>(
  write: (db: Database) => { prepare: (name: string) => Statement<Result> },
): (db: Database, values: Record<string, unknown>) => Promise<Result> {
  const name = `lookup ${++count}`;
  const bySession = new WeakMap<object, Statement<Result>>();
  return (db, values) => {
    const statement = bySession.get(db._.session) ?? write(db).prepare(name);
    bySession.set(db._.session, statement);
    return statement.execute(values);
  };
}
