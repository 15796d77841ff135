import { chinaDate } from '@baodan/validators';
import { and, eq, gte, inArray, isNotNull, isNull, lt, ne, notExists, or } from 'drizzle-orm';
import type { Context } from '../context';
import { files } from '../files/tables';
import { orderFiles, orderInsured, orders } from '../orders/tables';
import { payments } from '../payments/tables';

const AT_A_TIME = 50;

function isAbandoned({ db, now, settings }: Context) {
  const { draftDays, quotationDays, unpaidDays } = settings.retention;
  const ago = (days: number) => new Date(now().getTime() - days * 86_400_000);
  const unusedFor = (days: number) => lt(orders.usedAt, ago(days));
  const isDraft = eq(orders.status, 'draft');
  // An attempt that took money, or of which a gateway might yet say so.
  const weightyPayments = db
    .select()
    .from(payments)
    .where(
      and(
        eq(payments.orderId, orders.id),
        or(
          ne(payments.status, 'closed'),
          isNotNull(payments.askAt),
          gte(payments.expiresAt, ago(unpaidDays)),
        ),
      ),
    );
  return and(
    isNull(orders.paidAt),
    or(
      and(isDraft, eq(orders.isQuotation, false), isNull(orders.adjustment), unusedFor(draftDays)),
      and(isDraft, unusedFor(Math.max(draftDays, quotationDays))),
      // It could be paid, and was of use, until its start date.
      and(
        inArray(orders.status, ['closed', 'declined']),
        unusedFor(unpaidDays),
        lt(orders.startDate, chinaDate(ago(unpaidDays))),
      ),
    ),
    notExists(weightyPayments),
  );
}

/** Erases the orders that nobody came back to, with their people, pictures and trail. */
export async function eraseAbandoned(context: Context): Promise<void> {
  const { db } = context;
  const abandoned = isAbandoned(context);
  for (const { id } of await db
    .select({ id: orders.id })
    .from(orders)
    .where(abandoned)
    .limit(AT_A_TIME)) {
    await db.transaction(async (tx) => {
      const isIt = eq(orders.id, id);
      // Asked again under the lock, since someone may just have come back.
      await tx.select({ id: orders.id }).from(orders).where(isIt).for('update');
      if (!(await tx.$count(orders, and(isIt, abandoned)))) return;
      const filed = await tx.delete(orderFiles).where(eq(orderFiles.orderId, id)).returning();
      const fileIds = filed.map(({ fileId }) => fileId);
      await tx.delete(files).where(inArray(files.id, fileIds));
      await tx.delete(orderInsured).where(eq(orderInsured.orderId, id));
      await tx.delete(payments).where(eq(payments.orderId, id));
      await tx.delete(orders).where(isIt);
    });
  }
}
