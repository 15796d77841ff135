import { getTableColumns } from 'drizzle-orm';
import { one } from '../../platform/database/one';
import type { Transaction } from '../../platform/database/open-database';
import { randomId } from '../../platform/database/random-id';
import { stamp } from '../../platform/database/stamp';
import type { Order } from '../../sales/orders/tables';
import type { Context } from '../context';
import type { Prepaid } from '../ledger/tables';
import { lowBalanceOf, mailIfCrossed } from '../prepaid/low-balance';
import { bookPayment } from './settle-payment';
import { payments } from './tables';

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
  const { lowBalance, ...payment } = await one(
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
        createdAt: stamp(paidAt),
      })
      .returning({ ...getTableColumns(payments), lowBalance: lowBalanceOf(account) }),
  );
  const book = () => bookPayment(context, tx, order, payment, paidAt);
  await (lowBalance ? mailIfCrossed(context, tx, account, lowBalance, book) : book());
}
