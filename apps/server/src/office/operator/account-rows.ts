import type { Page } from '@baodan/api-client';
import type { PrepaidRow } from '@baodan/api-client/internal/office';
import { desc, eq, or, sql } from 'drizzle-orm';
import { ledger, type Prepaid } from '../../money/ledger/tables';
import { paged } from '../../platform/database/paged';
import { toYuan } from '../../platform/money';
import { orders } from '../../sales/orders/tables';
import type { Context } from '../context';

/** Newest first. */
export async function rowsOfAccount(
  { db }: Context,
  account: Prepaid,
  page?: number,
): Promise<Page<PrepaidRow>> {
  const { fromAccount, toAccount } = ledger;
  const orderId = sql`substring(${fromAccount} || ' ' || ${toAccount} from 'order:(\\w+)')`;
  const policyNo = sql<
    string | null
  >`(select min(p.policy_no) from policies p where p.order_id = ${orders.id} or p.id = ${orders.endorsedPolicyId})`;
  const { items, hasMore } = await paged(
    db
      .select({ entry: ledger, policyId: orders.id, orderNo: orders.orderNo, policyNo })
      .from(ledger)
      .leftJoin(orders, eq(orders.id, orderId))
      .where(or(eq(fromAccount, account), eq(toAccount, account)))
      .orderBy(desc(ledger.id))
      .$dynamic(),
    page,
  );
  return {
    hasMore,
    items: items.map(({ entry, ...order }) => {
      const [cause, id] = entry.cause.split(':') as [PrepaidRow['cause'], string];
      return {
        at: entry.createdAt.toISOString(),
        cause,
        amount: toYuan(entry.toAccount === account ? entry.amountFen : -entry.amountFen),
        reference: order.policyNo ?? order.orderNo ?? id,
        policyId: order.policyId ?? undefined,
      };
    }),
  };
}
