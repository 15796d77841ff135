import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../../platform/database/columns';
import { orders } from '../orders/tables';

/**
 * What an order is found by. Its entry stands for its policy too, unless it has several, which then have
 * one each. The database's function `index_orders` writes them, so that a migration can as well.
 */
export const searchEntries = pgTable(
  'search_entries',
  {
    /** The order's, or the policy's. With `+` and an endorsement's after it, it adds that one's people. */
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id, { onDelete: 'cascade' }),
    policyId: text(),
    /** The order's. It has no index, since a search must not be planned as a walk through all entries. */
    createdAt: moment().notNull(),
    /** The lists that it may be in, its seller and channel, and the spans of days in which it was made. */
    tags: text().array().notNull(),
    /** Of the holder and the insured, in each spelling, as `search_fold` leaves them. */
    names: text().array().notNull(),
    /** Every run of one to three characters in those. */
    parts: text().array().notNull(),
    /**
     * All that is matched whole: ID numbers, passports, mobiles, references, and staff, order and policy numbers.
     * After `HELD` come those that only a request for a person's data may find: mail addresses,
     * beneficiaries, and whoever is restricted.
     */
    numbers: text().array().notNull(),
  },
  (entry) => [
    index().on(entry.orderId),
    index('search_entries_terms')
      .using('gin', entry.tags, entry.parts, entry.numbers)
      .with({ fastupdate: false }),
  ],
);
