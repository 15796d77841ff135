import { addDays } from '@baodan/validators';
import { and, eq, or, sql } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import { policyInsured, type Policy } from '../../sales/cover/tables';
import type { Order, Renaming, StoredChange } from '../../sales/orders/tables';
import { coveredBy } from './find-policy';
import { hasBeneficiary, hasNumber } from './whom';
import { withNames } from './with-names';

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

/** Ends the leavers' cover with the day before `from`, and takes their refunds off their premiums. */
export async function uncoverLeavers(
  tx: Transaction,
  policyId: string,
  leavers: StoredChange['leavers'],
  from: string,
): Promise<void> {
  await tx.execute(sql`
    update policy_insured set cover_end = ${addDays(from, -1)}::date, premium_fen = premium_fen - leaver."refundFen"
    from json_to_recordset(${JSON.stringify(leavers)}::text::json) as leaver ("orderId" text, position int, "refundFen" bigint)
    where policy_id = ${policyId} and order_id = leaver."orderId" and policy_insured.position = leaver.position`);
}

export async function renamePeople(
  tx: Transaction,
  policy: Policy,
  renamed: Renaming[] = [],
): Promise<void> {
  if (renamed.length === 0) return;
  const numbers = renamed.map(({ idNumber }) => idNumber);
  for (const member of await coveredBy(
    tx,
    policy,
    or(hasNumber(numbers), hasBeneficiary(numbers)),
  )) {
    const { policyId, orderId, position, name, details } = withNames(member, renamed);
    if (details === member.details) continue;
    const isThem = and(
      eq(policyInsured.policyId, policyId),
      eq(policyInsured.orderId, orderId),
      eq(policyInsured.position, position),
    );
    await tx.update(policyInsured).set({ name, details }).where(isThem);
  }
}

/** For a correction, which puts everyone on afresh. */
export async function uncoverAll(tx: Transaction, policyId: string): Promise<void> {
  await tx.delete(policyInsured).where(eq(policyInsured.policyId, policyId));
}
