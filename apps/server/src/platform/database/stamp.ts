import { sql, type SQL } from 'drizzle-orm';

let [latest, ties] = [0, 0];

/**
 * When a row was made, by the context's clock and not the database's. That counts only milliseconds,
 * so the rows of one are set a microsecond apart, and are listed in the order that they were made.
 */
export function stamp(now: Date): SQL<Date> {
  ties = now.getTime() === latest ? ties + 1 : 0;
  latest = now.getTime();
  return sql`${now.toISOString()}::timestamptz + ${ties}::int * interval '1 microsecond'`;
}
