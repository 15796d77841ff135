import type { Page } from '@baodan/api-client';
import type { BillEntry, BillKey, Difference } from '@baodan/api-client/internal/office';
import type { Language } from '@baodan/validators/messages';
import { and, desc, eq } from 'drizzle-orm';
import { payments } from '../../money/payments/tables';
import type { Database } from '../../platform/database/open-database';
import { paged } from '../../platform/database/paged';
import { inLanguage } from '../../platform/localized';
import { toYuan } from '../../platform/money';
import { orders } from '../../sales/orders/tables';
import { billDifferences, bills, type StoredDifference } from './tables';

export const isOpen = eq(billDifferences.state, 'open');

/** What waits for an operator, bills that could not be had included. */
export const countOpenDifferences = async (db: Database): Promise<number> =>
  db.$count(billDifferences, isOpen);

export const ORDER = { orderId: orders.id, orderNo: orders.orderNo };

export const describeEntry = (
  { paymentId, refundId, tradeNo }: Pick<StoredDifference, 'paymentId' | 'refundId' | 'tradeNo'>,
  order: Pick<BillEntry, keyof typeof ORDER> | null,
): BillEntry => ({
  paymentId,
  refundId: refundId || undefined,
  tradeNo: tradeNo ?? undefined,
  ...order,
});

const inYuan = (fen: number | null) => (fen === null ? undefined : toYuan(fen));

/** All of one day's, or with no day the open ones. Those that are open come first, and then the oldest. */
export async function describeDifferences(
  db: Database,
  { gateway, day, page }: Partial<BillKey> & { page?: number },
  language: Language,
  size?: number,
): Promise<Page<Difference>> {
  const query = db
    .select({ one: billDifferences, order: ORDER, trouble: bills.trouble })
    .from(billDifferences)
    .innerJoin(
      bills,
      and(eq(bills.gateway, billDifferences.gateway), eq(bills.day, billDifferences.day)),
    )
    .leftJoin(payments, eq(payments.id, billDifferences.paymentId))
    .leftJoin(orders, eq(orders.id, payments.orderId))
    .where(and(day ? eq(bills.day, day) : isOpen, gateway && eq(bills.gateway, gateway)))
    .orderBy(desc(isOpen), bills.day, billDifferences.id);
  const { items, hasMore } = await paged(query, page, size);
  return {
    hasMore,
    items: items.map(({ one, order, trouble }) => ({
      ...{ differenceId: one.id, gateway: one.gateway, day: one.day },
      ...{ kind: one.kind, state: one.state, ...describeEntry(one, order) },
      theirs: inYuan(one.theirFen),
      ours: inYuan(one.ourFen),
      trouble: one.kind === 'no-bill' && trouble ? inLanguage(trouble, language) : undefined,
      closedAt: one.closedAt?.toISOString(),
      closedBy: one.closedBy ?? undefined,
      note: one.note ?? undefined,
    })),
  };
}
