import {
  checkMobile,
  checkSmsCode,
  cleanIdNumber,
  cleanPhone,
  INTERFACE,
  listErrors,
} from '@baodan/validators';
import { and, eq, gt, lt, lte, sql } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import type { Context } from '../context';
import { Refusal, refuseIfAny } from '../http/refusal';
import { countAgainst } from '../limits/count-against';
import { cannotSend } from './send';
import { smsCodes } from './tables';

const LASTS_MS = 5 * 60_000;
const MOST_TRIES = 5;
const PER_PHONE = [
  { name: 'sms-minute', most: 1, seconds: INTERFACE.smsResendSeconds },
  { name: 'sms-day', most: 10, seconds: 86_400 },
];

const WRONG = {
  zh: '验证码错误或已过期，请重新获取',
  en: 'The code is wrong or has expired. Ask for a new one.',
};

export async function sendCode(context: Context, input: { phone: string }): Promise<null> {
  const { db, signer, messengers, now } = context;
  refuseIfAny(listErrors('', { phone: checkMobile(input.phone) }));
  if (!messengers.sms) throw cannotSend();
  const phone = cleanPhone(input.phone);
  for (const limit of PER_PHONE) await countAgainst(context, limit, phone);

  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const set = {
    signature: signer.sign('sms-code', phone + code),
    tries: 0,
    expiresAt: new Date(now().getTime() + LASTS_MS),
  };
  await db
    .insert(smsCodes)
    .values({ phone, ...set })
    .onConflictDoUpdate({ target: smsCodes.phone, set });
  // Not as a job: a code that comes late is of no use, and the queue would keep it in the clear.
  await messengers.sms({ phone, template: 'code', values: { code } }).catch((error: unknown) => {
    context.log.warn({ err: error }, 'A code was not sent.');
    throw cannotSend();
  });
  return null;
}

export async function useUpCode(
  { db, signer, now }: Context,
  input: { phone: string; code: string },
): Promise<null> {
  refuseIfAny(listErrors('', { phone: checkMobile(input.phone), code: checkSmsCode(input.code) }));
  const phone = cleanPhone(input.phone);
  const isOurs = eq(smsCodes.phone, phone);
  // The try is counted first, so that guesses made all at once get no more than those made in turn.
  const [tried] = await db
    .update(smsCodes)
    .set({ tries: sql`${smsCodes.tries} + 1` })
    .where(and(isOurs, lt(smsCodes.tries, MOST_TRIES), gt(smsCodes.expiresAt, now())))
    .returning();
  const isRight =
    tried && signer.verify('sms-code', phone + cleanIdNumber(input.code), tried.signature);
  const [used] = isRight
    ? await db
        .delete(smsCodes)
        .where(and(isOurs, eq(smsCodes.signature, tried.signature)))
        .returning()
    : [];
  if (!used) throw new Refusal('refused', WRONG);
  return null;
}

export async function forgetOldCodes({ db, now }: Context): Promise<void> {
  await db.delete(smsCodes).where(lte(smsCodes.expiresAt, now()));
}
