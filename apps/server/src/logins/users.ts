import { cleanText } from '@baodan/validators';
import { eq, sql } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import type { Context } from '../context';
import { Refusal } from '../http/refusal';
import { forgetCount, type Limit } from '../limits/count-against';
import { hashPassword } from '../secrets/passwords';
import { logins, users, type User } from './tables';
import type { StaffViewer } from './viewer';

export const PASSWORD_TRIES: Limit = { name: 'password', most: 5, seconds: 15 * 60 };

export const noSuchUser = () =>
  new Refusal('notFound', { zh: '没有这个账号', en: 'There is no such login.' });

export const cleanLoginName = (typed: string) => cleanText(typed).toLowerCase();

export const newPassword = () => randomBytes(12).toString('base64url');

export function viewerFor({ loginName, sellerId, channelId }: User): StaffViewer {
  if (sellerId) return { role: 'seller', loginName, sellerId };
  return channelId ? { role: 'channel', loginName, channelId } : { role: 'operator', loginName };
}

/** Ends whatever logins the user has. */
async function changeUser(context: Context, typed: string, changes: Partial<User>): Promise<void> {
  const loginName = cleanLoginName(typed);
  await context.db.transaction(async (tx) => {
    const [user] = await tx
      .update(users)
      .set(changes)
      .where(eq(users.loginName, loginName))
      .returning();
    if (!user) throw noSuchUser();
    await tx.delete(logins).where(eq(sql`${logins.viewer}->>'loginName'`, loginName));
  });
  await forgetCount(context, PASSWORD_TRIES, loginName);
}

/** Gives the new password. It also lets a disabled or locked user in again. */
export async function resetUser(context: Context, loginName: string): Promise<string> {
  const password = newPassword();
  await changeUser(context, loginName, {
    passwordHash: await hashPassword(password),
    isDisabled: false,
  });
  return password;
}

export const disableUser = (context: Context, loginName: string) =>
  changeUser(context, loginName, { isDisabled: true });
