import * as calls from '@baodan/api-client/internal/office';
import { amountIn } from '../../money/ledger/amount-in';
import {
  accountId,
  findAccount,
  findAccounts,
  nameOfAccount,
  noSuchAccount,
  type StoredAccount,
} from '../../money/prepaid/accounts';
import { openBalance, resetBalance, setBalance } from '../../money/prepaid/balances';
import {
  isAmount,
  registerVoucher,
  renamePayer,
  topUp,
  withdraw,
} from '../../money/prepaid/transfers';
import { operation, type Handler, type Operation } from '../../platform/http/operation';
import { refused } from '../../platform/http/refusal';
import { toFen, toYuan } from '../../platform/money';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { rowsOfAccount } from '../records/statement';

function fenOf(yuan: number): number {
  if (isAmount(String(yuan))) return toFen(yuan);
  throw refused(
    '金额须大于 0、小于十亿元，最多两位小数',
    'Give an amount above 0 and under a billion yuan, with two decimals at most.',
  );
}

const describeAccount = async (
  { db, now }: Context,
  kind: calls.PrepaidKind,
  { id, payer, sellerId, channelId, lockedUntil }: StoredAccount,
): Promise<calls.PrepaidAccount> => ({
  ...{ kind, account: nameOfAccount(id), payer, sellerId, channelId },
  available: toYuan(await amountIn(db, id)),
  isLocked: Number(lockedUntil) > now().getTime(),
});

const list: Handler<Context, typeof calls.listPrepaid> = async (
  context,
  { kind, search = '', page },
) => {
  const { items, hasMore } = await findAccounts(context.db, kind, search, page);
  return {
    hasMore,
    items: await Promise.all(items.map((one) => describeAccount(context, kind, one))),
  };
};

const show: Handler<Context, typeof calls.getPrepaid> = async (
  context,
  { kind, account, page },
  caller,
) => {
  const found = await findAccount(context.db, accountId(kind, account));
  if (!found) throw noSuchAccount(account);
  const rows = await rowsOfAccount(context, await staffOf(context, caller), found.id, page);
  const items = rows.items.map(({ causeId, orderNo, policyNo, ...row }) => ({
    ...row,
    reference: policyNo ?? orderNo ?? causeId,
  }));
  return { ...(await describeAccount(context, kind, found)), rows: { ...rows, items } };
};

export const prepaidOperations: Operation<Context>[] = [
  operation(calls.listPrepaid, list),
  operation(calls.getPrepaid, show),
  operation(calls.openBalance, openBalance),
  operation(calls.updateBalance, (context, input) => setBalance(context, input).then(() => null)),
  operation(calls.resetBalancePassword, (context, { account }) => resetBalance(context, account)),
  operation(calls.topUpBalance, (context, { account, amount, reference }) =>
    topUp(context, account, fenOf(amount), reference).then(toYuan),
  ),
  operation(calls.withdrawPrepaid, (context, { kind, account, amount, reference }) =>
    withdraw(context, kind, account, fenOf(amount), reference).then(toYuan),
  ),
  operation(calls.addVoucher, (context, { account, amount, payer }) =>
    registerVoucher(context, account, fenOf(amount), payer).then(() => null),
  ),
  operation(calls.updateVoucher, (context, { account, payer }) =>
    renamePayer(context, account, payer).then(() => null),
  ),
];
