import type { BalanceSettings } from '@baodan/api-client/internal/office';
import { eq } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { refused } from '../../platform/http/refusal';
import { say } from '../../platform/localized';
import { hashPassword } from '../../platform/secrets/passwords';
import { requireChannel } from '../../sellers/channels/channels';
import { requireId, requireName } from '../../sellers/channels/ids';
import { findSeller } from '../../sellers/channels/sellers';
import type { Context } from '../context';
import type { Prepaid } from '../ledger/tables';
import {
  accountId,
  accountOfChannel,
  accountOfSeller,
  findAccount,
  nameOfAccount,
  noSuchAccount,
  openAccount,
} from './accounts';
import { prepaidAccounts } from './tables';

/** A seller has one account at most, and so has a channel. */
async function ownersFor(context: Context, id: Prepaid, { sellerId, channelId }: BalanceSettings) {
  const requireFree = (zh: string, en: string, held = id) => {
    if (held === id) return;
    const name = nameOfAccount(held);
    throw refused(
      `${zh} 已有账户 ${name}`,
      `${en} has the account ${name} already.`,
      `${en} has ${held} already.`,
    );
  };
  if (sellerId) {
    if (!(await findSeller(context, sellerId)))
      throw refused(`没有销售 ${sellerId}`, `There is no seller ${sellerId}.`);
    requireFree(
      `销售 ${sellerId}`,
      `Seller ${sellerId}`,
      await accountOfSeller(context.db, sellerId),
    );
  }
  if (channelId) {
    await requireChannel(context.db, channelId);
    requireFree(
      `渠道 ${channelId}`,
      `Channel ${channelId}`,
      await accountOfChannel(context.db, channelId),
    );
  }
  return {
    sellerId: sellerId === '' ? null : sellerId,
    channelId: channelId === '' ? null : channelId,
  };
}

async function newPassword() {
  const password = randomBytes(9).toString('base64url');
  return { password, passwordHash: await hashPassword(password) };
}

/** Gives its password. */
export async function openBalance(context: Context, settings: BalanceSettings): Promise<string> {
  const account = requireId(settings.account, say('账号', 'the account’s name'));
  const id = accountId('balance', account);
  const [owners, { password, passwordHash }] = [
    await ownersFor(context, id, settings),
    await newPassword(),
  ];
  const payer = requireName(settings.payer) ?? account;
  if (await openAccount(context.db, { id, payer, passwordHash, ...owners })) return password;
  throw refused(
    `账户 ${account} 已存在。如果没有保存下它的密码，请打开该账户重置`,
    `The account ${account} exists. If you did not get to keep its password, open it and reset that.`,
    `The account ${account} exists. For a new password, add --new-password.`,
  );
}

async function change(
  context: Context,
  account: string,
  changes: Partial<typeof prepaidAccounts.$inferInsert>,
) {
  const id = accountId('balance', account);
  const before = await findAccount(context.db, id);
  if (!before) throw noSuchAccount(account);
  await context.db
    .update(prepaidAccounts)
    .set({ ...changes, id })
    .where(eq(prepaidAccounts.id, id));
  context.noteChange?.(before, changes);
}

export async function setBalance(context: Context, settings: BalanceSettings): Promise<void> {
  const owners = await ownersFor(context, accountId('balance', settings.account), settings);
  await change(context, settings.account, { ...owners, payer: requireName(settings.payer) });
}

/** Gives the new password, and unlocks the account. */
export async function resetBalance(context: Context, account: string): Promise<string> {
  const { password, passwordHash } = await newPassword();
  await change(context, account, { passwordHash, wrongTries: 0, lockedUntil: null });
  return password;
}
