import { eq, lte, sql } from 'drizzle-orm';
import type { Core } from '../core';
import { one } from '../database/one';
import { prepared } from '../database/prepared';
import { Refusal } from '../http/refusal';
import { indexParam } from '../sealing/keyed';
import { sha256 } from '../secrets/sha256';
import { rateCounts } from './tables';

export interface Limit {
  name: string;
  most: number;
  seconds: number;
}

/** Keyed, since a subject may be a phone, whose plain hash hides nothing. Counts start afresh under a new key. */
const indexFor = (subject: string) => indexParam(sha256(subject));

const keyOf = (name: string, subject: string) => sql`${`${name}:`}::text || ${indexFor(subject)}`;

const countOne = prepared((db) => {
  const isOver = sql`${rateCounts.resetsAt} <= ${sql.placeholder('at')}`;
  return db
    .insert(rateCounts)
    .values({
      key: sql`${sql.placeholder('prefix')}::text || ${sql.placeholder('index')}`,
      count: 1,
      resetsAt: sql.placeholder('resetsAt'),
    })
    .onConflictDoUpdate({
      target: rateCounts.key,
      set: {
        count: sql`case when ${isOver} then 1 else ${rateCounts.count} + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else ${rateCounts.resetsAt} end`,
      },
    })
    .returning();
});

/** Counts one more for a subject, such as a phone or a caller's address, and refuses if that is too many. */
export async function countAgainst(
  { db, now }: Core,
  { name, most, seconds }: Limit,
  subject: string,
): Promise<void> {
  const at = now();
  const { count, resetsAt } = await one(
    countOne(db, {
      prefix: `${name}:`,
      index: indexFor(subject),
      at: at.toISOString(),
      resetsAt: new Date(at.getTime() + seconds * 1000),
    }),
  );
  if (count <= most) return;
  const retryAfter = Math.ceil((resetsAt.getTime() - at.getTime()) / 1000);
  const minutes = Math.ceil(retryAfter / 60);
  throw new Refusal(
    'refused',
    {
      zh: `操作过于频繁，请 ${minutes} 分钟后再试`,
      en: `Too many tries. Try again in ${minutes} min.`,
    },
    { status: 429, retryAfter },
  );
}

export async function forgetCount({ db }: Core, { name }: Limit, subject: string): Promise<void> {
  await db.delete(rateCounts).where(eq(rateCounts.key, keyOf(name, subject)));
}

/** For a limit on misses, when a try that was counted turns out right. The misses before it stand. */
export async function takeBackCount({ db }: Core, { name }: Limit, subject: string): Promise<void> {
  await db
    .update(rateCounts)
    .set({ count: sql`${rateCounts.count} - 1` })
    .where(eq(rateCounts.key, keyOf(name, subject)));
}

export async function forgetOldCounts({ db, now }: Core): Promise<void> {
  await db.delete(rateCounts).where(lte(rateCounts.resetsAt, now()));
}
