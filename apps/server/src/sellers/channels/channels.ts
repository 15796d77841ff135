import { eq, sql } from 'drizzle-orm';

import type { Core } from '../../platform/core';
import type { Database } from '../../platform/database/open-database';
import { prepared } from '../../platform/database/prepared';
import { refused } from '../../platform/http/refusal';
import { channels, type Channel } from './tables';

const byId = prepared((db) =>
  db
    .select()
    .from(channels)
    .where(eq(channels.id, sql.placeholder('id'))),
);

export const findChannel = async (db: Database, id: string): Promise<Channel | undefined> =>
  (await byId(db, { id }))[0];

export const allChannels = (db: Database): PromiseLike<Channel[]> =>
  db.select().from(channels).orderBy(channels.id);

/** Nothing if there is one with this id. */
export async function addChannel(
  db: Database,
  channel: typeof channels.$inferInsert,
): Promise<Channel | undefined> {
  return (await db.insert(channels).values(channel).onConflictDoNothing().returning())[0];
}

/** Nothing if there is none with this id. */
export async function changeChannel(
  db: Database,
  id: string,
  changes: Partial<Channel>,
): Promise<Channel | undefined> {
  // With its id, so that there is always something to set.
  return (
    await db
      .update(channels)
      .set({ ...changes, id })
      .where(eq(channels.id, id))
      .returning()
  )[0];
}

const noSuchChannel = (id: string) =>
  id
    ? refused(
        `没有渠道 ${id}`,
        `There is no channel ${id}.`,
        `There is no channel "${id}". See: baodan channels list`,
      )
    : refused('请选择渠道', 'Choose a channel.');

export async function requireChannel(db: Database, id: string): Promise<Channel> {
  const channel = await findChannel(db, id);
  if (!channel) throw noSuchChannel(id);
  return channel;
}

/** Changes a channel by what it holds, one change at a time. */
export const reviseChannel = (
  { db, noteChange }: Core,
  id: string,
  revise: (channel: Channel) => Partial<Channel>,
) =>
  db.transaction(async (tx) => {
    const [before] = await tx
      .select()
      .from(channels)
      .where(eq(channels.id, id))
      .for('no key update');
    const after = before && (await changeChannel(tx, id, revise(before)));
    if (!after) throw noSuchChannel(id);
    noteChange?.(before, after);
    return after;
  });
