import type * as calls from '@baodan/api-client';
import { checkMobile, cleanIdNumber, cleanName, cleanPhone, listErrors } from '@baodan/validators';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../context';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { countAgainst, forgetCount } from '../limits/count-against';
import { sendCode, useUpCode } from '../messages/sms-codes';
import { orders } from '../orders/tables';
import { maskName, maskNumber } from '../people/mask';
import { isPassword } from '../secrets/passwords';
import { users } from './tables';
import { logIn, useUpTicket } from './tokens';
import { cleanLoginName, PASSWORD_TRIES, viewerFor } from './users';
import { visibleTo, type Viewer } from './viewer';

// Each has one answer for what is wrong and for what is unknown.
const WRONG_PASSWORD = { zh: '账号或密码错误', en: 'The account or the password is wrong.' };
const NO_HOLDER = {
  zh: '未找到该投保人的订单，请核对名称和证件号码',
  en: 'No order was found for this policyholder. Check the name and the ID number.',
};
const NO_TICKET = {
  zh: '登录链接已使用或已过期，请重新登录',
  en: 'This login link has been used or has expired. Log in again.',
};

export function identityOf(viewer: Viewer): calls.Identity {
  if (viewer.role === 'holder')
    return {
      role: 'holder',
      name: viewer.name ? maskName(viewer.name) : maskNumber(viewer.mobile ?? ''),
    };
  const { loginName: name, ...rest } = viewer;
  return { name, ...rest };
}

const admit = async (context: Context, viewer: Viewer): Promise<calls.Login> => ({
  ...identityOf(viewer),
  token: await logIn(context, viewer),
});

export const byPassword: Handler<typeof calls.logInByPassword> = async (context, input) => {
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
  );
  if (!user || !isRight) throw new Refusal('refused', WRONG_PASSWORD);
  await forgetCount(context, PASSWORD_TRIES, loginName);
  return admit(context, viewerFor(user));
};

export const sendHolderCode: Handler<typeof calls.sendLoginCode> = (
  context,
  { holderTelephone },
) => {
  refuseIfAny(listErrors('', { holderTelephone: checkMobile(holderTelephone) }));
  return sendCode(context, { phone: holderTelephone });
};

export const byCode: Handler<typeof calls.logInByCode> = async (
  context,
  { holderTelephone, verificationCode },
) => {
  await useUpCode(context, { phone: holderTelephone, code: verificationCode });
  const mobile = cleanPhone(holderTelephone);
  return admit(context, { role: 'holder', mobile, provenPhone: mobile });
};

export const byNameAndNumber: Handler<typeof calls.logInAsHolder> = async (context, input) => {
  const viewer = {
    role: 'holder',
    name: cleanName(input.holderName),
    idNumber: cleanIdNumber(input.holderIdNumber),
  } as const;
  await countAgainst(context, { name: 'lookup-name', most: 20, seconds: 3_600 }, viewer.name);
  const [found] = await context.db
    .select({ id: orders.id })
    .from(orders)
    .where(visibleTo(viewer))
    .limit(1);
  if (!found) throw new Refusal('notFound', NO_HOLDER);
  return admit(context, viewer);
};

export const byTicket: Handler<typeof calls.logInByTicket> = async (context, { ureqSeq }) => {
  const viewer = await useUpTicket(context, ureqSeq);
  if (!viewer) throw new Refusal('refused', NO_TICKET);
  return admit(context, viewer);
};
