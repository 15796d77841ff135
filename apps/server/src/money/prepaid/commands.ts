import { InvalidArgumentError } from 'commander';
import { asc } from 'drizzle-orm';
import { CommandError, type Command } from '../../platform/commands/command';
import { asYuan, toFen } from '../../platform/money';
import { readId } from '../../sellers/channels/command-options';
import { findSeller } from '../../sellers/channels/sellers';
import type { Context } from '../context';
import { amountIn } from '../ledger/amount-in';
import { accountId, accountOfSeller, findAccount } from './accounts';
import { openBalance, resetBalance, setBalance } from './balances';
import { prepaidAccounts } from './tables';
import * as transfers from './transfers';

function readAmount(text: string): number {
  if (transfers.isAmount(text)) return toFen(Number(text));
  throw new InvalidArgumentError('Give yuan, more than 0, like 5000 or 5000.50.');
}

const ownersIn = (...given: [seller?: string, channel?: string]) => {
  const [sellerId, channelId] = given.map((id) => (id === 'none' ? '' : id || undefined));
  return { sellerId, channelId };
};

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
  async run(context, { account, name, seller, channel, newPassword }) {
    const { db } = context;
    const isOwn =
      !newPassword && (await findSeller(context, account)) && !(await accountOfSeller(db, account));
    const settings = { account, ...ownersIn(seller ?? (isOwn ? account : undefined), channel) };
    if (newPassword) await setBalance(context, settings);
    const password = await (newPassword
      ? resetBalance(context, account)
      : openBalance(context, { ...settings, payer: name }));
    const made = await findAccount(db, accountId('balance', account));
    const notes =
      (made?.sellerId ?? made?.channelId)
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
    const { sellerId, channelId } = ownersIn(seller, channel);
    await setBalance(context, { account, sellerId, channelId });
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
  async run(context, { account, yuan: fen, reference }) {
    const heldFen = await transfers.topUp(context, account, fen, reference);
    return { lines: [`${account} now has ${asYuan(heldFen)}.`] };
  },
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
  async run(context, { number, yuan: fen, payer }) {
    await transfers.registerVoucher(context, number, fen, payer);
    return { lines: [`${payer} can spend ${asYuan(fen)} with the voucher ${number}.`] };
  },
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
  async run(context, { number, payer }) {
    await transfers.renamePayer(context, number, payer);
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
  async run(context, { name, yuan: fen, reference }) {
    const leftFen = await transfers.withdraw(context, kind, name, fen, reference);
    return { lines: [`${name} now has ${asYuan(leftFen)}.`] };
  },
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
