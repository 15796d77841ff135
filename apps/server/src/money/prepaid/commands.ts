import { InvalidArgumentError } from 'commander';
import { asc, eq } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { CommandError, type Command } from '../../platform/commands/command';
import { asYuan, toFen } from '../../platform/money';
import { hashPassword } from '../../platform/secrets/passwords';
import { findChannel } from '../../sellers/channels/channels';
import { readId } from '../../sellers/channels/command-options';
import { findSeller } from '../../sellers/channels/sellers';
import type { Context } from '../context';
import { amountIn } from '../ledger/amount-in';
import type { Prepaid } from '../ledger/tables';
import {
  accountId,
  lockAccount,
  receiveTransfer,
  accountOfChannel,
  accountOfSeller,
} from './accounts';
import { prepaidAccounts } from './tables';

function readAmount(text: string): number {
  if (/^\d{1,9}(?:\.\d\d?)?$/.test(text) && Number(text) > 0) return toFen(Number(text));
  throw new InvalidArgumentError('Give yuan, more than 0, like 5000 or 5000.50.');
}

const booked = (reference: string) =>
  new CommandError(`The transfer ${reference} is booked already. Nothing was changed.`);

const noSuch = (account: string) =>
  new CommandError(`There is no ${account}. See: baodan balances list`);

/** A seller has one account at most. */
async function ownerFor(context: Context, id: Prepaid, seller: string): Promise<string | null> {
  if (seller === 'none') return null;
  if (!(await findSeller(context, seller))) throw new CommandError(`There is no seller ${seller}.`);
  const held = (await accountOfSeller(context.db, seller)) ?? id;
  if (held !== id) throw new CommandError(`Seller ${seller} has ${held} already.`);
  return seller;
}

/** So has a channel. */
async function channelFor({ db }: Context, id: Prepaid, channel: string): Promise<string | null> {
  if (channel === 'none') return null;
  if (!(await findChannel(db, channel)))
    throw new CommandError(`There is no channel "${channel}". See: baodan channels list`);
  const held = (await accountOfChannel(db, channel)) ?? id;
  if (held !== id) throw new CommandError(`Channel ${channel} has ${held} already.`);
  return channel;
}

const CHANNEL_OPTION = ['--channel <id>', 'the channel whose key spends it, or "none"'] as const;

const addBalance: Command<
  Context,
  { account: string; name?: string; seller?: string; channel?: string; newPassword?: boolean }
> = {
  name: 'balances add',
  define: (command) =>
    command
      .description('open a prepaid account, and print its password')
      .argument('<account>', 'what its owner types to pay', readId)
      .option('--name <name>', 'whose it is')
      .option(
        '--seller <id>',
        'the seller who may read its statement, or "none" (default: the one whose id is exactly the account)',
      )
      .option(...CHANNEL_OPTION)
      .option('--new-password', 'give an account that exists a new password, and unlock it'),
  async run(context, { account, name = account, seller, channel, newPassword }) {
    const { db } = context;
    const password = randomBytes(9).toString('base64url');
    const id = accountId('balance', account);
    const isOwn =
      !newPassword && (await findSeller(context, account)) && !(await accountOfSeller(db, account));
    const sellerId = seller ? await ownerFor(context, id, seller) : isOwn ? account : undefined;
    const set = {
      passwordHash: await hashPassword(password),
      wrongTries: 0,
      lockedUntil: null,
      sellerId,
      channelId: channel ? await channelFor(context, id, channel) : undefined,
    };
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
    const notes =
      (made.sellerId ?? made.channelId)
        ? []
        : [`No seller can read its statement. See: baodan balances set --help`];
    return { lines: [`Password of ${account}, which is not shown again: ${password}`], notes };
  },
};

const setOwner: Command<Context, { account: string; seller?: string; channel?: string }> = {
  name: 'balances set',
  define: (command) =>
    command
      .description('say whose a prepaid account is')
      .argument('<account>', 'the account')
      .option('--seller <id>', 'the seller who may read it, or "none"')
      .option(...CHANNEL_OPTION),
  async run(context, { account, seller, channel }) {
    if (!seller && !channel) throw new CommandError('Give --seller, --channel or both.');
    const id = accountId('balance', account);
    const sellerId = seller ? await ownerFor(context, id, seller) : undefined;
    const channelId = channel ? await channelFor(context, id, channel) : undefined;
    const [changed] = await context.db
      .update(prepaidAccounts)
      .set({ sellerId, channelId })
      .where(eq(prepaidAccounts.id, id))
      .returning();
    if (!changed) throw noSuch(account);
    const owners = [
      seller && (sellerId ? `seller ${sellerId}’s` : 'no seller’s'),
      channel && (channelId ? `channel ${channelId}’s` : 'no channel’s'),
    ];
    return { lines: [`${account} is now ${owners.filter(Boolean).join(' and ')}.`] };
  },
};

const topUp: Command<Context, { account: string; yuan: number; reference: string }> = {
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
  run: ({ db, now }, { account, yuan: fen, reference }) =>
    db.transaction(async (tx) => {
      const id = accountId('balance', account);
      if (!(await lockAccount(tx, id)))
        throw new CommandError(
          `There is no account "${account}". Open it with: baodan balances add`,
        );
      if (!(await receiveTransfer(tx, id, fen, reference, now()))) throw booked(reference);
      return { lines: [`${account} now has ${asYuan(await amountIn(tx, id))}.`] };
    }),
};

const addVoucher: Command<Context, { number: string; yuan: number; payer: string }> = {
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
  run: ({ db, now }, { number, yuan: fen, payer }) =>
    db.transaction(async (tx) => {
      const id = accountId('voucher', number);
      if (!payer.trim()) throw new CommandError('Give the payer’s name.');
      if (!(await receiveTransfer(tx, id, fen, number, now()))) throw booked(number);
      await tx.insert(prepaidAccounts).values({ id, payer });
      return { lines: [`${payer} can spend ${asYuan(fen)} with the voucher ${number}.`] };
    }),
};

const ownersOf = ({ sellerId, channelId }: typeof prepaidAccounts.$inferSelect) =>
  (sellerId ? `seller ${sellerId}` : 'no seller') + (channelId ? `, channel ${channelId}` : '');

const listAccounts: Command<Context, { owners?: boolean }> = {
  name: 'balances list',
  define: (command) =>
    command
      .description('list what is left in each prepaid account and voucher')
      .option('--owners', 'say instead which seller may read each, and which channel spends it'),
  async run({ db }, { owners }) {
    const accounts = await db.select().from(prepaidAccounts).orderBy(asc(prepaidAccounts.id));
    if (accounts.length === 0) return { lines: ['There is no account or voucher.'] };
    return {
      lines: await Promise.all(
        accounts.map(
          async (account) =>
            `${account.id} ${account.payer}: ${owners ? ownersOf(account) : asYuan(await amountIn(db, account.id))}`,
        ),
      ),
    };
  },
};

const renamePayer: Command<Context, { number: string; payer: string }> = {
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
): Command<Context, { name: string; yuan: number; reference: string }> => ({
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
  run: ({ db, now }, { name, yuan: fen, reference }) =>
    db.transaction(async (tx) => {
      const id = accountId(kind, name);
      if (!(await lockAccount(tx, id))) throw noSuch(`${kind} ${name}`);
      const heldFen = await amountIn(tx, id);
      if (heldFen < fen) throw new CommandError(`${name} has only ${asYuan(heldFen)}.`);
      if (!(await receiveTransfer(tx, id, -fen, reference, now()))) throw booked(reference);
      return { lines: [`${name} now has ${asYuan(heldFen - fen)}.`] };
    }),
});

export const prepaidCommands = [
  addBalance,
  setOwner,
  topUp,
  withdraw('balance'),
  listAccounts,
  addVoucher,
  renamePayer,
  withdraw('voucher'),
];
