import { and, eq, gt, lte } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { hashKey } from '../channels/keys';
import type { Context } from '../context';
import type { Caller } from '../http/operation';
import { Refusal } from '../http/refusal';
import { logins } from './tables';
import type { Viewer } from './viewer';

const HOLDER_MS = 30 * 60_000;

const NOT_LOGGED_IN = {
  zh: '未登录或登录已过期，请重新登录。',
  en: 'You are not logged in, or your login has expired. Log in again.',
};

const isCallers = ({ authorization = '' }: Caller) =>
  eq(logins.tokenHash, hashKey(authorization.replace(/^Bearer +/i, '')));

export async function logIn({ db, now }: Context, viewer: Viewer): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db.insert(logins).values({
    tokenHash: hashKey(token),
    viewer,
    expiresAt: new Date(now().getTime() + HOLDER_MS),
  });
  return token;
}

const known = new WeakMap<Caller, Viewer>();

export async function viewerOf({ db, now }: Context, caller: Caller): Promise<Viewer> {
  const viewer =
    known.get(caller) ??
    (
      await db
        .select()
        .from(logins)
        .where(and(isCallers(caller), gt(logins.expiresAt, now())))
    )[0]?.viewer;
  if (!viewer) throw new Refusal('refused', NOT_LOGGED_IN, { status: 401 });
  known.set(caller, viewer);
  return viewer;
}

export async function changeViewer({ db }: Context, caller: Caller, viewer: Viewer): Promise<void> {
  await db.update(logins).set({ viewer }).where(isCallers(caller));
}

export async function forgetOldLogins({ db, now }: Context): Promise<void> {
  await db.delete(logins).where(lte(logins.expiresAt, now()));
}
