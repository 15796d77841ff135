import type { getRecordTotals } from '@baodan/api-client/internal/office';
import { count, eq, sql, type SQL } from 'drizzle-orm';
import { one } from '../../platform/database/one';
import type { Handler } from '../../platform/http/operation';
import { toYuan } from '../../platform/money';
import { policies } from '../../sales/cover/tables';
import { orders } from '../../sales/orders/tables';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { OF_ORDER, OF_POLICY } from './amounts';
import { isSearch, recordsWhere } from './search';

const [MOST_LISTED, MOST_FOUND] = [10_000, 200];

const total = (fen: SQL) => sql<number>`coalesce(sum(${fen}), 0)::float8`;

export const recordTotals: Handler<Context, typeof getRecordTotals> = async (
  context,
  { kind, addsAll, ...filter },
  caller,
) => {
  const viewer = await staffOf(context, caller);
  const most = addsAll ? undefined : isSearch(filter) ? MOST_FOUND : MOST_LISTED;
  const condition = await recordsWhere(context, viewer, kind, filter, most && most + 1);
  const ofOrder = kind === 'policies' ? eq(policies.orderId, orders.id) : sql`false`;
  const { fen, paidFen, refundFen } = kind === 'policies' ? OF_POLICY : OF_ORDER;
  const { db } = context;

  if (most) {
    const records = db
      .select({ id: orders.id })
      .from(orders)
      .leftJoin(policies, ofOrder)
      .where(condition);
    if ((await records.limit(1).offset(most)).length > 0) return { count: most };
  }
  const added = await one(
    db
      .select({
        count: count(),
        premium: total(kind === 'quotations' ? fen : paidFen),
        refunds: total(refundFen),
      })
      .from(orders)
      .leftJoin(policies, ofOrder)
      .where(condition),
  );
  const { premium, refunds } = added;
  return {
    count: added.count,
    sums: { premium: toYuan(premium), refunds: toYuan(refunds), net: toYuan(premium - refunds) },
  };
};
