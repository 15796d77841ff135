import { sql, type SQL } from 'drizzle-orm';

let [latest, ties] = [0, 0];

/**
 * When a row was made, by the context's clock and not the database's. That counts only milliseconds,
 * so the rows of one are set a microsecond apart, and are listed in the order that they were made.
 */
export function stampText(now: Date): string {
  ties = now.getTime() === latest ? ties + 1 : 0;
  latest = now.getTime();
  const millisecond = new Date(latest + Math.floor(ties / 1_000)).toISOString();
  return millisecond.replace('Z', `${String(ties % 1_000).padStart(3, '0')}Z`);
}

export const stamp = (now: Date): SQL<Date> => sql`${stampText(now)}::timestamptz`;
