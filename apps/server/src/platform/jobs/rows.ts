import pg from 'pg';
import type { RunSql } from '../database/open-database';

// What pg-boss 10 has no fit call for. A job's party is kept as its `singleton_key`, which in a standard
// queue restricts nothing.

export interface TakenJob {
  id: string;
  /** As it is stored. */
  data: unknown;
  party: string;
  /** Whether another was due too. */
  hasMore: boolean;
}

/** In the text, or a plan that PostgreSQL keeps would have to cover every queue's table. */
const ofQueue = (name: string) => `name = ${pg.escapeLiteral(name)}`;

/** pg-boss's own `fetch` cannot pass over a party, and answers an error of the database with no jobs. */
export async function takeJob(
  runSql: RunSql,
  name: string,
  seconds: number,
  busyParties: string[],
): Promise<TakenJob | undefined> {
  const isOfQueue = ofQueue(name);
  const isDue = `${isOfQueue} and state < 'active' and start_after <= now()`;
  const { rows } = await runSql(
    `with next as materialized (
      select id from pgboss.job
      where ${isDue} and coalesce(singleton_key, '') <> all($2::text[])
      order by created_on, id limit 1 for update skip locked)
    update pgboss.job as job
    set state = 'active', started_on = now(), expire_in = $1::int * interval '1 s',
      retry_count = retry_count + (started_on is not null)::int
    from next where ${isOfQueue} and job.id = next.id
    returning job.id, data, coalesce(singleton_key, '') as party,
      exists (select from pgboss.job where ${isDue} and id <> next.id) as "hasMore"`,
    [seconds, busyParties],
  );
  return rows[0] as TakenJob | undefined;
}

/** pg-boss's own `complete` is planned afresh each time, over every queue's table. */
export async function completeJob(runSql: RunSql, name: string, id: string): Promise<void> {
  await runSql(
    `update pgboss.job set state = 'completed', completed_on = now(), output = null
    where ${ofQueue(name)} and id = $1 and state = 'active'`,
    [id],
  );
}

export async function allowNoMoreTries(runSql: RunSql, name: string, id: string): Promise<void> {
  await runSql('update pgboss.job set retry_limit = retry_count where name = $1 and id = $2', [
    name,
    id,
  ]);
}
