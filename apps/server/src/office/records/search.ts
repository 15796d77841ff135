import type { RecordFilter, RecordKind } from '@baodan/api-client';
import { cleanIdNumber, cleanText } from '@baodan/validators';
import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { claims } from '../../policies/claims/tables';
import { policies } from '../../sales/cover/tables';
import { changeableBy } from '../../sales/orders/holder-proof';
import { orders } from '../../sales/orders/tables';
import { visibleTo } from '../../sales/orders/visible';
import { readSearch, textArray } from '../../sales/search/read-search';
import { searchEntries } from '../../sales/search/tables';
import type { Viewer } from '../../sellers/logins/viewer';
import type { Context } from '../context';
import { filtered, reachOf } from './filter';

export const isSearch = ({ search = '' }: RecordFilter) => cleanText(search) !== '';

/** A claim's number stands for its policy's. */
async function orItsPolicy(db: Database, search: string): Promise<string> {
  const [claimed] = await db
    .select({ policyNo: policies.policyNo })
    .from(claims)
    .innerJoin(policies, eq(policies.id, claims.policyId))
    .where(eq(claims.claimNo, cleanIdNumber(search)));
  return claimed?.policyNo ?? search;
}

/** Ever longer stretches of time, as conditions on entries. Each ends with the newest order in `reach`. */
async function stretches(db: Database, reach: SQL | undefined): Promise<SQL[]> {
  const spans = (back: number) => sql<string[]>`search_spans(${orders.createdAt}, ${back})`;
  const [newest] = await db
    .select({ last: spans(0), before: spans(1) })
    .from(orders)
    .where(reach)
    .orderBy(desc(orders.createdAt))
    .limit(1);
  return (newest?.last ?? []).map(
    (span, at) => sql`${searchEntries.tags} && ${textArray([span, newest?.before[at] ?? span])}`,
  );
}

/** The entries that the index can tell are in this list, and this viewer's. */
function within(db: Database, viewer: Viewer, kind: RecordKind, filter: RecordFilter): SQL {
  if (viewer.role === 'holder') {
    // Searching would undo the masks.
    const own = db
      .select({ id: orders.id })
      .from(orders)
      .where(and(visibleTo(viewer), changeableBy(viewer)));
    return inArray(searchEntries.orderId, own);
  }
  const { sellerId, channelId } = { ...filter, ...viewer };
  const tags = [kind, sellerId && `seller:${sellerId}`, channelId && `channel:${channelId}`];
  return sql`${searchEntries.tags} @> ${textArray(tags.flatMap((tag) => tag || []))}`;
}

/**
 * The condition on a list's records. For a search it holds for the newest `most` of them, if that is given:
 * the last few days are tried first, and then more, so that a common name costs no more than a rare one.
 */
export async function recordsWhere(
  context: Context,
  viewer: Viewer,
  kind: RecordKind,
  filter: RecordFilter,
  most?: number,
): Promise<SQL | undefined> {
  const { db } = context;
  const condition = and(visibleTo(viewer), await filtered(context, kind, filter));
  if (!isSearch(filter)) return condition;

  const ways = await readSearch(db, await orItsPolicy(db, filter.search ?? ''));
  const scope = within(db, viewer, kind, filter);
  const id = kind === 'policies' ? policies.id : orders.id;
  function matching(stretch?: SQL) {
    const entries = ways.map(
      (way) =>
        sql`select distinct created_at, order_id, policy_id from ${searchEntries} where ${and(scope, stretch, way)}`,
    );
    // Sorted before the join, which then stops at the limit.
    const found = sql`(${sql.join(entries, sql` union `)} order by created_at desc, order_id desc offset 0) as found`;
    return db
      .select({ id: sql<string>`${id}` })
      .from(found)
      .innerJoin(orders, eq(orders.id, sql`found.order_id`))
      .leftJoin(policies, eq(policies.id, sql`found.policy_id`))
      .where(condition)
      .orderBy(
        sql`found.created_at desc, found.order_id desc`,
        ...(kind === 'policies' ? [policies.policyNo] : []),
      );
  }
  if (most === undefined) return inArray(id, matching());

  const recent =
    viewer.role === 'holder' ? [] : await stretches(db, and(visibleTo(viewer), reachOf(filter)));
  let found: { id: string }[] = [];
  for (const stretch of [...recent, undefined]) {
    found = await matching(stretch).limit(most);
    if (found.length === most) break;
  }
  return sql`${id} = any(${textArray(found.map((record) => record.id))})`;
}
