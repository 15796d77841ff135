import { and, eq, isNull, sql } from 'drizzle-orm';
import { isClosed } from '../../money/commission/months';
import { settlements } from '../../money/commission/tables';
import { monthlyDues } from '../../sales/totals/tables';
import type { Context } from '../context';

/** The month of each closed statement that owes something and is not settled, earliest first. */
export async function unsettledMonths({ db, now }: Context, only?: string): Promise<string[]> {
  const { month, party, fen } = monthlyDues;
  const due = await db
    .select({ month })
    .from(monthlyDues)
    .leftJoin(settlements, and(eq(settlements.month, month), eq(settlements.party, party)))
    .where(and(isNull(settlements.month), only ? eq(party, only) : undefined))
    .groupBy(month, party)
    .having(sql`sum(${fen}) <> 0`)
    .orderBy(month);
  return due.map((one) => one.month).filter((one) => isClosed(one, now()));
}
