import { count, eq, sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { policyInsured, type Policy } from '../../sales/cover/tables';
import { hasNumber } from './whom';

/** How many of a policy's people have each premium and dates. Those with one of these numbers are counted apart. */
export function tallyOf(db: Database, { id }: Policy, apart: string[] = []) {
  const { premiumFen, coverStart, coverEnd } = policyInsured;
  const isApart = sql<boolean>`(${hasNumber(apart)}) is true`;
  return db
    .select({ premiumFen, coverStart, coverEnd, isApart, people: count() })
    .from(policyInsured)
    .where(eq(policyInsured.policyId, id))
    .groupBy(sql`1, 2, 3, 4`);
}

type Tally = Awaited<ReturnType<typeof tallyOf>>;

export const fenIn = (tally: Tally) =>
  tally.reduce((sum, { premiumFen, people }) => sum + premiumFen * people, 0);

export const peopleIn = (tally: Tally) => tally.reduce((sum, { people }) => sum + people, 0);
