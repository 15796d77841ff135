import { InvalidArgumentError } from 'commander';
import { asc, eq } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { readId } from '../channels/command-options';
import { CommandError, type Command } from '../commands/command';
import { amountIn } from '../ledger/amount-in';
import { asYuan, toFen } from '../pricing/money';
import { hashPassword } from '../secrets/passwords';
import { accountId, lockAccount, receiveTransfer } from './accounts';
import { prepaidAccounts } from './tables';

function readAmount(text: string): number {
  if (/^\d{1,9}(?:\.\d\d?)?$/.test(text) && Number(text) > 0) return toFen(Number(text));
  throw new InvalidArgumentError('Give yuan, more than 0, like 5000 or 5000.50.');
}

const booked = (reference: string) =>
  new CommandError(`The transfer ${reference} is booked already. Nothing was changed.`);

const noSuch = (account: string) =>
  new CommandError(`There is no ${account}. See: baodan balances list`);

const addBalance: Command<{ account: string; name?: string; newPassword?: boolean }> = {
  name: 'balances add',
  define: (command) =>
    command
      .description('open a prepaid account, and print its password')
      .argument('<account>', 'what its owner types to pay', readId)
      .option('--name <name>', 'whose it is')
      .option('--new-password', 'give an account that exists a new password, and unlock it'),
  async run({ db }, { account, name = account, newPassword }) {
    const password = randomBytes(9).toString('base64url');
    const set = { passwordHash: await hashPassword(password), wrongTries: 0, lockedUntil: null };
    const id = accountId('balance', account);
    const [made] = await (newPassword
      ? db.update(prepaidAccounts).set(set).where(eq(prepaidAccounts.id, id)).returning()
      : db
          .insert(prepaidAccounts)
          .values({ id, payer: name, ...set })
          .onConflictDoNothing()
          .returning());
    if (!made)
      throw newPassword
        ? noSuch(account)
        : new CommandError(
            `The account ${account} exists. For a new password, add --new-password.`,
          );
    return { lines: [`Password of ${account}, which is not shown again: ${password}`] };
  },
};

const topUp: Command<{ account: string; yuan: number; reference: string }> = {
  name: 'balances top-up',
  define: (command) =>
    command
      .description('add a bank transfer to a prepaid account')
      .argument('<account>', 'the account')
      .argument('<yuan>', 'the amount', readAmount)
      .requiredOption(
        '--reference <number>',
        'the bank’s number for the transfer, which can be booked only once',
        readId,
      ),
  run: ({ db }, { account, yuan: fen, reference }) =>
    db.transaction(async (tx) => {
      const id = accountId('balance', account);
      if (!(await lockAccount(tx, id)))
        throw new CommandError(
          `There is no account "${account}". Open it with: baodan balances add`,
        );
      if (!(await receiveTransfer(tx, id, fen, reference))) throw booked(reference);
      return { lines: [`${account} now has ${asYuan(await amountIn(tx, id))}.`] };
    }),
};

const addVoucher: Command<{ number: string; yuan: number; payer: string }> = {
  name: 'vouchers add',
  define: (command) =>
    command
      .description('register a bank transfer, which its payer can then spend')
      .argument(
        '<number>',
        'the bank’s number for the transfer, which its payer types to pay',
        readId,
      )
      .argument('<yuan>', 'the amount', readAmount)
      .requiredOption('--payer <name>', 'the policyholder whose orders it may pay for'),
  run: ({ db }, { number, yuan: fen, payer }) =>
    db.transaction(async (tx) => {
      const id = accountId('voucher', number);
      if (!payer.trim()) throw new CommandError('Give the payer’s name.');
      if (!(await receiveTransfer(tx, id, fen, number))) throw booked(number);
      await tx.insert(prepaidAccounts).values({ id, payer });
      return { lines: [`${payer} can spend ${asYuan(fen)} with the voucher ${number}.`] };
    }),
};

const listAccounts: Command = {
  name: 'balances list',
  define: (command) => command.description('list what is left in each prepaid account and voucher'),
  async run({ db }) {
    const accounts = await db.select().from(prepaidAccounts).orderBy(asc(prepaidAccounts.id));
    if (accounts.length === 0) return { lines: ['There is no account or voucher.'] };
    return {
      lines: await Promise.all(
        accounts.map(async ({ id, payer }) => `${id} ${payer}: ${asYuan(await amountIn(db, id))}`),
      ),
    };
  },
};

const renamePayer: Command<{ number: string; payer: string }> = {
  name: 'vouchers set',
  define: (command) =>
    command
      .description('correct a voucher’s payer')
      .argument('<number>', 'the voucher')
      .requiredOption('--payer <name>', 'the policyholder whose orders it may pay for'),
  async run({ db }, { number, payer }) {
    const [voucher] = await db
      .update(prepaidAccounts)
      .set({ payer })
      .where(eq(prepaidAccounts.id, accountId('voucher', number)))
      .returning();
    if (!voucher) throw noSuch(`voucher ${number}`);
    return { lines: [`The voucher ${number} is now ${payer}’s.`] };
  },
};

const withdraw = (
  kind: 'balance' | 'voucher',
): Command<{ name: string; yuan: number; reference: string }> => ({
  name: `${kind}s withdraw`,
  define: (command) =>
    command
      .description(
        'take back money that is unspent: one booked by mistake, or paid back by transfer',
      )
      .argument('<name>', `the ${kind}`)
      .argument('<yuan>', 'the amount', readAmount)
      .requiredOption(
        '--reference <number>',
        'a number for this entry, which can be booked only once',
        readId,
      ),
  run: ({ db }, { name, yuan: fen, reference }) =>
    db.transaction(async (tx) => {
      const id = accountId(kind, name);
      if (!(await lockAccount(tx, id))) throw noSuch(`${kind} ${name}`);
      const heldFen = await amountIn(tx, id);
      if (heldFen < fen) throw new CommandError(`${name} has only ${asYuan(heldFen)}.`);
      if (!(await receiveTransfer(tx, id, -fen, reference))) throw booked(reference);
      return { lines: [`${name} now has ${asYuan(heldFen - fen)}.`] };
    }),
});

export const prepaidCommands = [
  addBalance,
  topUp,
  withdraw('balance'),
  listAccounts,
  addVoucher,
  renamePayer,
  withdraw('voucher'),
];
