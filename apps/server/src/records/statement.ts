import type { getStatement } from '@baodan/api-client';
import { desc, eq, or } from 'drizzle-orm';
import type { Handler } from '../http/operation';
import { amountIn } from '../ledger/amount-in';
import { ledger } from '../ledger/tables';
import { notAllowed, staffOf } from '../logins/tokens';
import { accountId } from '../prepaid/accounts';
import { toYuan } from '../pricing/money';
import { paged } from './paged';

export const statement: Handler<typeof getStatement> = async (context, { page }, caller) => {
  const viewer = await staffOf(context, caller);
  if (viewer.role !== 'seller') throw notAllowed();
  const account = accountId('balance', viewer.sellerId);
  const { items, hasMore } = await paged(
    context.db
      .select()
      .from(ledger)
      .where(or(eq(ledger.fromAccount, account), eq(ledger.toAccount, account)))
      .orderBy(desc(ledger.id))
      .$dynamic(),
    page,
  );
  return {
    hasMore,
    balance: toYuan(await amountIn(context.db, account)),
    items: items.map(({ createdAt, cause, fromAccount, toAccount, amountFen }) => ({
      at: createdAt.toISOString(),
      cause: cause.split(':')[0] as 'payment' | 'refund' | 'transfer',
      amount: toYuan(toAccount === account ? amountFen : -amountFen),
      policyId: /order:(\w+)/.exec(`${fromAccount} ${toAccount}`)?.[1],
    })),
  };
};
