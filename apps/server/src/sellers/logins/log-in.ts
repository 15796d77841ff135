import type * as calls from '@baodan/api-client';
import { and, eq } from 'drizzle-orm';
import type { Handler } from '../../platform/http/operation';
import { Refusal } from '../../platform/http/refusal';
import { countAgainst, forgetCount, takeBackCount } from '../../platform/limits/count-against';
import { readMobile, sendCodeTo, useUpCodeOf } from '../../platform/messages/sms-codes';
import { maskName, maskNumber } from '../../platform/people/mask';
import { isPassword } from '../../platform/secrets/passwords';
import type { Context } from '../context';
import { useUpCode } from './second-factor';
import { users } from './tables';
import { logIn, useUpTicket } from './tokens';
import { cleanLoginName, PASSWORD_TRIES, viewerFor } from './users';
import type { Viewer } from './viewer';

// Each has one answer for what is wrong and for what is unknown.
const WRONG_PASSWORD = {
  zh: '账号或密码错误',
  en: 'The account or password is wrong. Check both and try again.',
};
const NEEDS_CODE = {
  zh: '请输入验证器中的 6 位动态码',
  en: 'Enter the six-digit code from your authenticator.',
};
const NO_TICKET = {
  zh: '登录链接已使用或已过期，请重新登录',
  en: 'This login link has been used or has expired. Log in again.',
};

/** Who did something, for a record of it. */
export const signatureOf = (viewer: Viewer) => `${viewer.role} ${identityOf(viewer).name}`;

export function identityOf(viewer: Viewer): calls.Identity {
  if (viewer.role === 'holder')
    return {
      role: 'holder',
      name: viewer.name ? maskName(viewer.name) : maskNumber(viewer.mobile ?? ''),
    };
  const { loginName: name, ...rest } = viewer;
  return { name, ...rest };
}

export const admitViewer = async (context: Context, viewer: Viewer): Promise<calls.Login> => ({
  ...identityOf(viewer),
  token: await logIn(context, viewer),
});

export const byPassword: Handler<Context, typeof calls.logInByPassword> = async (
  context,
  input,
  caller,
) => {
  const loginName = cleanLoginName(input.loginName);
  // The try is counted first, so that guesses made all at once get no more than those made in turn.
  await countAgainst(context, PASSWORD_TRIES, loginName);
  const [user] = await context.db
    .select()
    .from(users)
    .where(and(eq(users.loginName, loginName), eq(users.isDisabled, false)));
  const isRight = await isPassword(
    Buffer.from(input.password, 'base64').toString(),
    user?.passwordHash,
    caller.address,
  );
  if (!user || !isRight) throw new Refusal('refused', WRONG_PASSWORD);
  if (user.secondFactor) {
    if (!input.oneTimeCode) {
      // Only this try: a right password must not wipe out the wrong codes before it.
      await takeBackCount(context, PASSWORD_TRIES, loginName);
      throw new Refusal('needsCode', NEEDS_CODE);
    }
    await useUpCode(context, user, user.secondFactor, input.oneTimeCode);
  }
  await forgetCount(context, PASSWORD_TRIES, loginName);
  return admitViewer(context, viewerFor(user));
};

export const sendHolderCode: Handler<Context, typeof calls.sendLoginCode> = (
  context,
  { holderTelephone },
) => sendCodeTo(context, readMobile(holderTelephone, 'holderTelephone'));

export const byCode: Handler<Context, typeof calls.logInByCode> = async (
  context,
  { holderTelephone, verificationCode },
) => {
  const mobile = readMobile(holderTelephone);
  await useUpCodeOf(context, mobile, verificationCode);
  return admitViewer(context, { role: 'holder', mobile, provenPhone: mobile });
};

export const byTicket: Handler<Context, typeof calls.logInByTicket> = async (
  context,
  { ureqSeq },
) => {
  const viewer = await useUpTicket(context, ureqSeq);
  if (!viewer) throw new Refusal('refused', NO_TICKET);
  return admitViewer(context, viewer);
};
