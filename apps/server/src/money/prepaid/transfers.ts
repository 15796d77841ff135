import type { PrepaidKind } from '@baodan/api-client/internal/office';
import { eq } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import { refused } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import { asYuan } from '../../platform/money';
import { requireId } from '../../sellers/channels/ids';
import type { Context } from '../context';
import { amountIn } from '../ledger/amount-in';
import type { Prepaid } from '../ledger/tables';
import { accountId, lockAccount, noSuchAccount, openAccount, receiveTransfer } from './accounts';
import { prepaidAccounts } from './tables';

// Bank transfers into and out of balances and vouchers.

export const isAmount = (yuan: string) => /^\d{1,9}(?:\.\d\d?)?$/.test(yuan) && Number(yuan) > 0;

/** Gives the fen that the account then has. Hold its lock. */
async function book(context: Context, tx: Transaction, id: Prepaid, fen: number, typed: string) {
  const reference = requireId(typed, say('银行流水号', 'the bank’s reference'));
  const heldFen = await amountIn(tx, id);
  if (!(await receiveTransfer(tx, id, fen, reference, context.now())))
    throw refused(
      `流水号 ${reference} 已入过账，本次未作任何改动`,
      `The transfer ${reference} is booked already. Nothing was changed.`,
    );
  context.noteChange?.({ available: asYuan(heldFen) }, { available: asYuan(heldFen + fen) });
  return heldFen + fen;
}

/** Gives the fen that it then has. */
export const topUp = (context: Context, account: string, fen: number, reference: string) =>
  context.db.transaction(async (tx) => {
    const id = accountId('balance', account);
    if (!(await lockAccount(tx, id)))
      throw refused(
        `没有账户 ${account}`,
        `There is no account ${account}.`,
        `There is no account "${account}". Open it with: baodan balances add`,
      );
    return book(context, tx, id, fen, reference);
  });

/** Gives the fen that are left. */
export const withdraw = (
  context: Context,
  kind: PrepaidKind,
  name: string,
  fen: number,
  reference: string,
) =>
  context.db.transaction(async (tx) => {
    const id = accountId(kind, name);
    if (!(await lockAccount(tx, id))) throw noSuchAccount(name, `${kind} ${name}`);
    const heldFen = await amountIn(tx, id);
    if (heldFen < fen)
      throw refused(`${name} 只剩 ${asYuan(heldFen)}`, `${name} has only ${asYuan(heldFen)}.`);
    return book(context, tx, id, -fen, reference);
  });

function requirePayer(payer: string): string {
  if (!payer.trim()) throw refused('请填写付款人名称', 'Give the payer’s name.');
  return payer.trim();
}

export const registerVoucher = (context: Context, number: string, fen: number, payer: string) =>
  context.db.transaction(async (tx) => {
    const voucher = { id: accountId('voucher', number), payer: requirePayer(payer) };
    await book(context, tx, voucher.id, fen, number);
    await openAccount(tx, { ...voucher, createdAt: context.now() });
  });

export const renamePayer = (context: Context, number: string, typed: string) =>
  context.db.transaction(async (tx) => {
    const [id, payer] = [accountId('voucher', number), requirePayer(typed)];
    const before = await lockAccount(tx, id);
    if (!before) throw noSuchAccount(number, `voucher ${number}`);
    await tx.update(prepaidAccounts).set({ payer }).where(eq(prepaidAccounts.id, id));
    context.noteChange?.(before, { payer });
  });
