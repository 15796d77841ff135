import { and, eq, gte, inArray, lte, ne, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Database } from '../database/open-database';
import { inBoth } from '../localized';
import { orderInsured, orders, type Order } from './tables';

const [mine, theirs] = [alias(orderInsured, 'mine'), alias(orderInsured, 'theirs')];

/** It says nothing of the other policy. */
export const OVERLAP = inBoth({ code: 'cover.overlaps' });

/** Whether anyone on the order has paid cover from the same product on any of its days. */
export async function overlapsPaidCover(db: Database, order: Order): Promise<boolean> {
  const isSamePerson = or(
    and(eq(theirs.idNumber, mine.idNumber), ne(mine.idNumber, '')),
    and(eq(theirs.name, mine.name), eq(theirs.birthDate, mine.birthDate)),
  );
  const [found] = await db
    .select({ id: orders.id })
    .from(mine)
    .innerJoin(theirs, and(isSamePerson, ne(theirs.orderId, order.id)))
    .innerJoin(orders, eq(orders.id, theirs.orderId))
    .where(
      and(
        eq(mine.orderId, order.id),
        eq(orders.productCode, order.productCode),
        inArray(orders.status, ['paid', 'issued']),
        lte(orders.startDate, order.endDate),
        gte(orders.endDate, order.startDate),
      ),
    )
    .limit(1);
  return Boolean(found);
}
