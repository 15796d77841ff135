import type { ListedRecord, RecordKind } from '@baodan/api-client';
import { sql } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { personSought, textArray } from '../../sales/search/read-search';

/** Names an insured person whom the search found, since a row shows only its holder. */
export async function withWhoMatched(
  db: Database,
  kind: RecordKind,
  records: ListedRecord[],
  search = '',
): Promise<ListedRecord[]> {
  if (records.length === 0) return records;
  const keyOf = (record: ListedRecord) =>
    kind === 'policies' ? (record.policyNo ?? '') : record.policyId;
  const people =
    kind === 'policies'
      ? sql`policy_insured where policy_id = (select id from policies where policy_no = key)`
      : sql`order_insured where order_id = key`;
  const found = await db
    .select({
      key: sql<string>`key`,
      name: sql<
        string | null
      >`(select name from ${people} and ${await personSought(db, search)} limit 1)`,
    })
    .from(sql`unnest(${textArray(records.map(keyOf))}) as key`);
  return records.map((record) => {
    const name = found.find(({ key }) => key === keyOf(record))?.name;
    return name && name !== record.holderName ? { ...record, matchedName: name } : record;
  });
}
