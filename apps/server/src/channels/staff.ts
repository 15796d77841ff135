import type { findStaffMember } from '@baodan/api-client';
import { cleanIdNumber } from '@baodan/validators';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../database/open-database';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { maskName } from '../people/mask';
import { admitChannel } from './admit-sale';
import { channelStaff } from './tables';

const UNKNOWN = {
  zh: '未找到该工号，请核对后重试',
  en: 'No one has this staff number. Check it and try again.',
};

export async function requireStaff(db: Database, channelId: string | null, staffNo: string) {
  const isThem = and(
    eq(channelStaff.channelId, channelId ?? ''),
    eq(channelStaff.staffNo, cleanIdNumber(staffNo)),
  );
  const [member] = await db.select().from(channelStaff).where(isThem);
  if (!member) throw new Refusal('notFound', UNKNOWN);
  return member;
}

export const describeStaffMember: Handler<typeof findStaffMember> = async (
  context,
  input,
  caller,
) => {
  const channel = await admitChannel(context, input.channelId, caller);
  const { staffNo, name, office } = await requireStaff(context.db, channel.id, input.staffNo);
  return { staffNo, name: maskName(name), office };
};

export async function listStaffMember(
  db: Database,
  { staffNo, ...member }: typeof channelStaff.$inferInsert,
): Promise<void> {
  await db
    .insert(channelStaff)
    .values({ ...member, staffNo: cleanIdNumber(staffNo) })
    .onConflictDoUpdate({ target: [channelStaff.channelId, channelStaff.staffNo], set: member });
}
