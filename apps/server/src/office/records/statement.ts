import type { getStatement } from '@baodan/api-client';
import { and, desc, eq, or, sql } from 'drizzle-orm';
import { amountIn } from '../../money/ledger/amount-in';
import { ledger, type Prepaid } from '../../money/ledger/tables';
import { refunds } from '../../money/payments/tables';
import { accountOfChannel, accountOfSeller } from '../../money/prepaid/accounts';
import { paged } from '../../platform/database/paged';
import type { Handler } from '../../platform/http/operation';
import { toYuan } from '../../platform/money';
import { policyNoOf } from '../../sales/cover/policy-no-of';
import { orders } from '../../sales/orders/tables';
import { visibleTo } from '../../sales/orders/visible';
import { notAllowed, staffOf } from '../../sellers/logins/tokens';
import type { StaffViewer } from '../../sellers/logins/viewer';
import type { Context } from '../context';

const ORDER_ID = sql<
  string | null
>`substring(${ledger.fromAccount} || ' ' || ${ledger.toAccount} from 'order:([^ ]+)')`;
const REFUND_ID = sql`substring(${ledger.cause} from '^refund:(.+)')`;

/** Newest first. */
export async function rowsOfAccount(
  context: Context,
  viewer: StaffViewer,
  account: Prepaid,
  page?: number,
) {
  const { items, hasMore } = await paged(
    context.db
      .select({
        entry: ledger,
        paidFor: ORDER_ID,
        orderNo: orders.orderNo,
        policyNo: policyNoOf(refunds.policyId),
      })
      .from(ledger)
      // The account's password can pay for anyone's order, whose numbers are not for its owner to know.
      .leftJoin(orders, and(eq(orders.id, ORDER_ID), visibleTo(viewer)))
      .leftJoin(refunds, and(eq(refunds.id, REFUND_ID), eq(refunds.orderId, orders.id)))
      .where(or(eq(ledger.fromAccount, account), eq(ledger.toAccount, account)))
      .orderBy(desc(ledger.id))
      .$dynamic(),
    page,
  );

  const rows = items.map(({ entry, paidFor, orderNo, policyNo }) => {
    const [cause, causeId] = entry.cause.split(':') as ['payment' | 'refund' | 'transfer', string];
    return {
      ...{ at: entry.createdAt.toISOString(), cause, causeId },
      amount: toYuan(entry.toAccount === account ? entry.amountFen : -entry.amountFen),
      policyId: (viewer.role === 'seller' || orderNo ? paidFor : null) ?? undefined,
      orderNo: orderNo ?? undefined,
      policyNo: policyNo ?? undefined,
    };
  });
  return { items: rows, hasMore };
}

export const statement: Handler<Context, typeof getStatement> = async (
  context,
  { page },
  caller,
) => {
  const viewer = await staffOf(context, caller);
  if (viewer.role === 'operator') throw notAllowed();
  const account = await (viewer.role === 'seller'
    ? accountOfSeller(context.db, viewer.sellerId)
    : accountOfChannel(context.db, viewer.channelId));
  if (!account) return { hasMore: false, balance: 0, items: [] };
  const { items, hasMore } = await rowsOfAccount(context, viewer, account, page);

  return {
    hasMore,
    balance: toYuan(await amountIn(context.db, account)),
    items: items.map((row) => ({ ...row, causeId: undefined })),
  };
};
