import { cleanIdNumber } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Database, Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import { ledger, type Prepaid } from '../ledger/tables';
import type { Order } from '../orders/tables';
import { bookPayment } from '../payments/settle-payment';
import { payments } from '../payments/tables';
import { prepaidAccounts } from './tables';

/** However its name or number was spaced or cased. */
export const accountId = (kind: 'balance' | 'voucher', typed: string): Prepaid =>
  `${kind}:${cleanIdNumber(typed)}`;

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
): Promise<boolean> {
  const [fromAccount, toAccount] =
    fen > 0 ? (['bank', account] as const) : ([account, 'bank'] as const);
  const entry = {
    cause: `transfer:${cleanIdNumber(reference)}`,
    fromAccount,
    toAccount,
    amountFen: Math.abs(fen),
  } as const;
  return (await db.insert(ledger).values(entry).onConflictDoNothing().returning()).length > 0;
}

/** Pays a locked order from a locked account that has enough. */
export async function spend(
  context: Context,
  tx: Transaction,
  order: Order,
  method: string,
  account: Prepaid,
): Promise<void> {
  const paidAt = context.now();
  const terms = { orderId: order.id, orderRevision: order.revision, amountFen: order.totalFen };
  const payment = await one(
    tx
      .insert(payments)
      .values({
        id: randomId(),
        ...terms,
        method,
        account,
        status: 'paid',
        paidAt,
        expiresAt: paidAt,
      })
      .returning(),
  );
  await bookPayment(context, tx, order, payment, paidAt);
}
