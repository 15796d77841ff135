import { sql } from 'drizzle-orm';
import type { Context } from '../context';

function fold(table: string, key: string, figures: string[]) {
  const sums = figures.map((figure) => `sum(${figure})`).join();
  return sql.raw(`with taken as (
      delete from ${table} where (${key}) in (select ${key} from ${table} where not is_folded) returning *
    )
    insert into ${table} (${key}, ${figures.join()}, is_folded)
    select ${key}, ${sums}, true from taken group by ${key}`);
}

const FOLDS = [
  fold('daily_totals', 'day, seller_id, channel_id, product_code', [
    ...['premium_fen', 'refund_fen', 'broker_fen', 'earner_fen'],
    ...['policies', 'priced', 'agreed', 'placed', 'paid'],
  ]),
  fold('monthly_dues', 'month, party', ['fen']),
];

/** Leaves one row for each key. No sum changes, at any moment. */
export function foldTotals({ db }: Context): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('baodan totals'))`);
    for (const statement of FOLDS) await tx.execute(statement);
  });
}
