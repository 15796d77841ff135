import { sql } from 'drizzle-orm';
import type { Transaction } from '../database/open-database';
import type { Order } from '../orders/tables';

const COLUMNS = sql.raw(
  'order_id, position, name, id_type, id_number, birth_date, gender, details, death_sum, premium_fen',
);

/** Puts an order's people, or the one at `position`, on a policy for the order's dates. */
export async function coverPeople(
  tx: Transaction,
  policyId: string,
  { id, startDate, endDate }: Order,
  position?: number,
): Promise<void> {
  await tx.execute(sql`
    insert into policy_insured (policy_id, cover_start, cover_end, ${COLUMNS})
    select ${policyId}, ${startDate}::date, ${endDate}::date, ${COLUMNS} from order_insured
    where order_id = ${id} and position = coalesce(${position ?? null}::int, position)`);
}
