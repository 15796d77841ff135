import { sql } from 'drizzle-orm';
import type { Core } from '../core';
import { RETRIES } from './queue';

export type FailingJob = {
  id: string;
  name: string;
  hasGivenUp: boolean;
  tries: number;
  subject: string | null;
  orderId: string | null;
  reason: string | null;
};

const TROUBLED = sql`state in ('retry', 'failed')`;

/** Those that have failed and are yet to succeed, oldest first. */
export async function failingJobs(
  { db }: Pick<Core, 'db'>,
  limit: number | null = null,
  offset = 0,
): Promise<FailingJob[]> {
  const { rows } = (await db.execute(sql`
    select id, name, state = 'failed' as "hasGivenUp", retry_count + 1 as tries,
      coalesce(output->>'message', output #>> '{value,message}') as reason,
      coalesce(data->>'orderId', data->>'refundId', data->>'id') as subject,
      data->>'orderId' as "orderId"
    from pgboss.job where ${TROUBLED} order by created_on, id limit ${limit} offset ${offset}`)) as {
    rows: FailingJob[];
  };
  return rows;
}

export async function countFailingJobs({ db }: Pick<Core, 'db'>): Promise<number> {
  const { rows } = (await db.execute(
    sql`select count(*)::int as count from pgboss.job where ${TROUBLED}`,
  )) as { rows: [{ count: number }] };
  return rows[0].count;
}

/** Takes a job's id, or `all`. Gives how many will run again. */
export async function retryJobs({ db }: Pick<Core, 'db'>, id: string): Promise<number> {
  const { rows } = (await db.execute(sql`
    update pgboss.job set state = 'retry', retry_count = 0, retry_limit = ${RETRIES.retryLimit}, start_after = now(), completed_on = null, keep_until = now() + interval '14 days'
    where ${TROUBLED} and ${id} in ('all', id::text) returning id`)) as { rows: unknown[] };
  return rows.length;
}
