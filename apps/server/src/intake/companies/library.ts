import { cleanIdNumber } from '@baodan/validators';
import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import { inBatches } from '../../platform/database/in-batches';
import type { Database } from '../../platform/database/open-database';
import { randomId } from '../../platform/database/random-id';
import { nameKey } from './name-key';
import { companies, IS_LISTED, type Company, type CompanyFacts } from './tables';

export const MAX_MATCHES = 20;
/** Anything shorter is part of nearly every number. */
const MIN_NUMBER_PART = 6;

/** Whole names and numbers first, then by how early in the name the keyword is, then the shortest. */
export async function searchLibrary(db: Database, keyword: string): Promise<Company[]> {
  const [key, number] = [nameKey(keyword), cleanIdNumber(keyword)];
  if (!key) return [];
  // Unlike LIKE, strpos gives no character a meaning.
  const placeInName = sql`nullif(strpos(${companies.nameKey}, ${key}), 0)`;
  const isInNumber =
    number.length >= MIN_NUMBER_PART
      ? sql`strpos(${companies.idNumber}, ${number}) > 0`
      : undefined;
  return db
    .select()
    .from(companies)
    .where(and(IS_LISTED, or(sql`${placeInName} is not null`, isInNumber)))
    .orderBy(
      desc(eq(companies.idNumber, number)),
      placeInName,
      sql`length(${companies.nameKey})`,
      companies.idNumber,
    )
    .limit(MAX_MATCHES);
}

export function selectListed(db: Database, ...conditions: SQL[]): PromiseLike<Company[]> {
  return db
    .select()
    .from(companies)
    .where(and(IS_LISTED, ...conditions))
    .orderBy(companies.createdAt, companies.idNumber);
}

/** For sources that are trusted: a company whose number is listed keeps its id and is renamed. */
export async function listCompanies(
  db: Database,
  source: Exclude<Company['source'], 'certificate'>,
  list: readonly CompanyFacts[],
): Promise<{ added: number; updated: number }> {
  const rows = list.map((facts) => ({
    ...facts,
    id: randomId(),
    status: 'listed' as const,
    source,
    nameKey: nameKey(facts.name),
  }));
  const newIds = new Set(rows.map(({ id }) => id));
  const counts = { added: 0, updated: 0 };
  await db.transaction(async (tx) => {
    for (const batch of inBatches(rows)) {
      const written = await tx
        .insert(companies)
        .values(batch)
        .onConflictDoUpdate({
          target: companies.idNumber,
          targetWhere: IS_LISTED,
          set: {
            source,
            name: sql`excluded.name`,
            nameKey: sql`excluded.name_key`,
            certificateType: sql`excluded.certificate_type`,
          },
          setWhere: sql`(${companies.name}, ${companies.certificateType}) <> (excluded.name, excluded.certificate_type)`,
        })
        .returning({ id: companies.id });
      for (const { id } of written) counts[newIds.has(id) ? 'added' : 'updated'] += 1;
    }
  });
  return counts;
}
