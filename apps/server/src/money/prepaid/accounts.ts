import { cleanIdNumber, cleanText } from '@baodan/validators';
import { and, desc, eq, like, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../platform/database/open-database';
import { paged } from '../../platform/database/paged';
import { refused } from '../../platform/http/refusal';
import { post } from '../ledger/post';
import type { Prepaid } from '../ledger/tables';
import { prepaidAccounts } from './tables';

export type StoredAccount = typeof prepaidAccounts.$inferSelect;

/** However its name or number was spaced or cased. */
export const accountId = (kind: 'balance' | 'voucher', typed: string): Prepaid =>
  `${kind}:${cleanIdNumber(typed)}`;

export const nameOfAccount = (id: Prepaid) => id.slice(id.indexOf(':') + 1);

/** `atCommand` is how the command names it. */
export const noSuchAccount = (name: string, atCommand = name) =>
  refused(
    `没有账户或凭证 ${name}`,
    `There is no account or voucher ${name}.`,
    `There is no ${atCommand}. See: baodan balances list`,
  );

/** False if there is one with this id. */
export async function openAccount(
  db: Database,
  account: typeof prepaidAccounts.$inferInsert,
): Promise<boolean> {
  return (
    (await db.insert(prepaidAccounts).values(account).onConflictDoNothing().returning()).length > 0
  );
}

export const findAccount = async (db: Database, id: Prepaid) =>
  (await db.select().from(prepaidAccounts).where(eq(prepaidAccounts.id, id)))[0];

/** By part of its number, name or owner. Balances come by name, and vouchers newest first. */
export function findAccounts(
  db: Database,
  kind: 'balance' | 'voucher',
  search: string,
  page?: number,
) {
  const { id, payer, sellerId, channelId, createdAt } = prepaidAccounts;
  const words = sql`concat_ws(' ', split_part(${id}, ':', 2), ${payer}, ${sellerId}, ${channelId})`;
  const isFound = sql`strpos(lower(${words}), lower(${cleanText(search)})) > 0`;
  return paged(
    db
      .select()
      .from(prepaidAccounts)
      .where(and(like(id, `${kind}:%`), isFound))
      .orderBy(kind === 'voucher' ? desc(createdAt) : id, id)
      .$dynamic(),
    page,
  );
}

export const accountOfSeller = async (
  db: Database,
  sellerId: string,
): Promise<Prepaid | undefined> =>
  (await db.select().from(prepaidAccounts).where(eq(prepaidAccounts.sellerId, sellerId)))[0]?.id;

export const accountOfChannel = async (
  db: Database,
  channelId: string,
): Promise<Prepaid | undefined> =>
  (await db.select().from(prepaidAccounts).where(eq(prepaidAccounts.channelId, channelId)))[0]?.id;

/** Take the order's lock first. Whoever spends from an account waits here for whoever is spending from it. */
export async function lockAccount(tx: Transaction, id: Prepaid) {
  const [account] = await tx
    .select()
    .from(prepaidAccounts)
    .where(eq(prepaidAccounts.id, id))
    .for('update');
  return account;
}

/** Books a bank transfer, or with a negative amount one that goes out. False if one with this reference is booked already. */
export async function receiveTransfer(
  db: Database,
  account: Prepaid,
  fen: number,
  reference: string,
  createdAt: Date,
): Promise<boolean> {
  const [fromAccount, toAccount] =
    fen > 0 ? (['bank', account] as const) : ([account, 'bank'] as const);
  const cause = `transfer:${cleanIdNumber(reference)}` as const;
  return post(db, { cause, fromAccount, toAccount, amountFen: Math.abs(fen), createdAt });
}
