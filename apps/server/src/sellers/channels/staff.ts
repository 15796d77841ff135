import type { findStaffMember, importStaff } from '@baodan/api-client';
import { cleanIdNumber, cleanText } from '@baodan/validators';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { paged } from '../../platform/database/paged';
import type { Handler } from '../../platform/http/operation';
import { Refusal, refused } from '../../platform/http/refusal';
import { maskName } from '../../platform/people/mask';
import type { Context } from '../context';
import { admitChannel } from './admit-sale';
import { findChannel } from './channels';
import { isId } from './ids';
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

export const describeStaffMember: Handler<Context, typeof findStaffMember> = async (
  context,
  input,
  caller,
) => {
  const channel = await admitChannel(context, input.channelId, caller);
  const { staffNo, name, office } = await requireStaff(context.db, channel.id, input.staffNo);
  return { staffNo, name: maskName(name), office };
};

export function pageOfStaff(db: Database, channelId: string, page?: number) {
  const { staffNo, name, office } = channelStaff;
  const staff = db.select({ staffNo, name, office }).from(channelStaff);
  return paged(
    staff.where(eq(channelStaff.channelId, channelId)).orderBy(staffNo).$dynamic(),
    page,
  );
}

export async function listStaffMember(
  db: Database,
  { staffNo, ...member }: typeof channelStaff.$inferInsert,
): Promise<void> {
  await db
    .insert(channelStaff)
    .values({ ...member, staffNo: cleanIdNumber(staffNo) })
    .onConflictDoUpdate({ target: [channelStaff.channelId, channelStaff.staffNo], set: member });
}

/** A line that cannot be read stops the whole import. */
export const takeStaff: Handler<Context, typeof importStaff> = ({ db }, { channelId, lines }) =>
  db.transaction(async (tx) => {
    if (!(await findChannel(tx, channelId))) throw refused('请选择渠道', 'Choose a channel.');
    let count = 0;
    for (const [at, line] of lines.entries()) {
      const [staffNo = '', name = '', ...office] = line.split(/[\t,，]/).map(cleanText);
      if (!cleanText(line) || (at === 0 && /工号|staff/i.test(staffNo))) continue;
      if (!isId(staffNo) || !name)
        throw refused(
          `第 ${at + 1} 行应为“工号,姓名,办公地点”。未导入任何人`,
          `Line ${at + 1} should be “number, name, office”. Nobody was imported.`,
        );
      await listStaffMember(tx, { channelId, staffNo, name, office: office.join(' ') });
      count++;
    }
    return count;
  });
