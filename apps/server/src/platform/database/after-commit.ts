import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

type Database = PgDatabase<PgQueryResultHKT>;

// By session, which a transaction shares with its savepoints.
const waiting = new WeakMap<object, (() => void)[]>();

/** Runs `then` once others can see what the transaction wrote, and never if it fails. */
export function afterCommit(tx: Database, then: () => void): void {
  waiting.get(tx._.session)?.push(then);
}

export const withAfterCommit =
  (transaction: Database['transaction']): Database['transaction'] =>
  async (work, config) => {
    const toRun: (() => void)[] = [];
    const result = await transaction((tx) => {
      waiting.set(tx._.session, toRun);
      return work(tx);
    }, config);
    for (const then of toRun) then();
    return result;
  };
