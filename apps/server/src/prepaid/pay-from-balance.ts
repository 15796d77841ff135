import type { payFromBalance } from '@baodan/api-client';
import { checkBalanceLogin, listErrors } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { amountIn } from '../ledger/amount-in';
import { lockPayable } from '../payments/payable';
import { isPassword } from '../secrets/passwords';
import { accountId, lockAccount, spend } from './accounts';
import { prepaidAccounts } from './tables';

const MOST_WRONG_TRIES = 5;
const LOCKED_MS = 15 * 60_000;

/** One answer for an unknown account, a wrong password and a locked account. */
const WRONG = {
  zh: '账号或密码错误。连续输错 5 次，账户将锁定 15 分钟',
  en: 'The account or password is wrong. Five wrong tries lock an account for 15 minutes.',
};
const NOT_ENOUGH = {
  zh: '账户余额不足，请充值或换一种支付方式',
  en: 'The balance is too low. Top it up, or pay another way.',
};

export const payWithBalance: Handler<typeof payFromBalance> = async (context, input) => {
  refuseIfAny(listErrors('', checkBalanceLogin(input)));
  const id = accountId('balance', input.account);
  // The refusal is thrown afterwards, so that a wrong try is not rolled back with it.
  const refusal = await context.db.transaction(async (tx) => {
    const { order, method } = await lockPayable(
      context,
      tx,
      input.policyId,
      ({ kind }) => kind === 'balance',
    );
    const account = await lockAccount(tx, id);
    const isRight = await isPassword(input.password, account?.passwordHash);
    const now = context.now().getTime();
    if (!account || Number(account.lockedUntil) > now) return WRONG;

    const wrongTries = isRight ? 0 : account.wrongTries + 1;
    const changes =
      wrongTries < MOST_WRONG_TRIES
        ? { wrongTries }
        : { wrongTries: 0, lockedUntil: new Date(now + LOCKED_MS) };
    if (wrongTries !== account.wrongTries)
      await tx.update(prepaidAccounts).set(changes).where(eq(prepaidAccounts.id, id));
    if (!isRight) return WRONG;
    if ((await amountIn(tx, id)) < order.totalFen) return NOT_ENOUGH;
    await spend(context, tx, order, method.code, id);
  });
  if (refusal) throw new Refusal('refused', refusal);
  return null;
};
