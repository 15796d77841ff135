import { cleanText } from '@baodan/validators';
import { and, eq, not, sql } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import type { Database } from '../../platform/database/open-database';
import type { Caller } from '../../platform/http/operation';
import { Refusal, refused } from '../../platform/http/refusal';
import { forgetCount, type Limit } from '../../platform/limits/count-against';
import { say } from '../../platform/localized';
import { hashPassword } from '../../platform/secrets/passwords';
import { requireChannel } from '../channels/channels';
import { requireId } from '../channels/ids';
import { requireSeller } from '../channels/sellers';
import type { Context } from '../context';
import { logins, users, type User } from './tables';
import { isCallers } from './tokens';
import type { StaffViewer } from './viewer';

export const PASSWORD_TRIES: Limit = { name: 'password', most: 5, seconds: 15 * 60 };

export const noSuchUser = () =>
  new Refusal('notFound', { zh: '没有这个账号', en: 'There is no such login.' });

export const cleanLoginName = (typed: string) => cleanText(typed).toLowerCase();

const newPassword = () => randomBytes(12).toString('base64url');

export function viewerFor({ loginName, sellerId, channelId }: User): StaffViewer {
  if (sellerId) return { role: 'seller', loginName, sellerId };
  return channelId ? { role: 'channel', loginName, channelId } : { role: 'operator', loginName };
}

export const allUsers = (db: Database): PromiseLike<User[]> =>
  db.select().from(users).orderBy(users.loginName);

/** False if there is one of this name. */
export async function addUser(db: Database, user: typeof users.$inferInsert): Promise<boolean> {
  return (await db.insert(users).values(user).onConflictDoNothing().returning()).length > 0;
}

export const findUser = async (db: Database, typed: string): Promise<User | undefined> =>
  (
    await db
      .select()
      .from(users)
      .where(eq(users.loginName, cleanLoginName(typed)))
  )[0];

/** Gives its password. With neither a seller nor a channel it is an operator's. */
export async function registerUser(
  context: Context,
  name: string,
  { sellerId, channelId }: { sellerId?: string; channelId?: string },
): Promise<string> {
  const loginName = cleanLoginName(requireId(name, say('账号', 'the login’s name')));
  if (channelId !== undefined) await requireChannel(context.db, channelId);
  if (sellerId !== undefined) await requireSeller(context, sellerId);
  const password = newPassword();
  const passwordHash = await hashPassword(password);
  if (await addUser(context.db, { loginName, sellerId, channelId, passwordHash })) return password;
  throw refused(
    `账号 ${name} 已存在。如果没有保存下它的密码，请重置密码`,
    `The login ${name} exists. If you did not get to keep its password, reset it.`,
    `The login ${name} exists. Give it a new password with: baodan logins reset`,
  );
}

/** Ends whatever logins the user has, but for that of a caller who is changing their own. */
export async function changeUser(
  context: Context,
  typed: string,
  changes: Partial<User>,
  caller?: Caller,
): Promise<void> {
  const loginName = cleanLoginName(typed);
  await context.db.transaction(async (tx) => {
    const [user] = await tx
      .update(users)
      .set(changes)
      .where(eq(users.loginName, loginName))
      .returning();
    if (!user) throw noSuchUser();
    const isOwn = caller && isCallers(caller);
    await tx
      .delete(logins)
      .where(and(eq(sql`${logins.viewer}->>'loginName'`, loginName), isOwn && not(isOwn)));
  });
  await forgetCount(context, PASSWORD_TRIES, loginName);
}

/** Gives the new password. It also lets a disabled or locked user in again, who keeps any second factor. */
export async function resetUser(
  context: Context,
  loginName: string,
  caller?: Caller,
): Promise<string> {
  const password = newPassword();
  await changeUser(
    context,
    loginName,
    {
      passwordHash: await hashPassword(password),
      isDisabled: false,
    },
    caller,
  );
  return password;
}

export const disableUser = (context: Context, loginName: string) =>
  changeUser(context, loginName, { isDisabled: true });

/** It also unlocks. Whoever is logged in stays so. */
export async function enableUser(context: Context, typed: string): Promise<void> {
  const loginName = cleanLoginName(typed);
  if (!(await findUser(context.db, loginName))) throw noSuchUser();
  await context.db.update(users).set({ isDisabled: false }).where(eq(users.loginName, loginName));
  await forgetCount(context, PASSWORD_TRIES, loginName);
}
