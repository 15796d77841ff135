import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { fen } from '../../platform/database/columns';

// Work only adds rows here, so that no two sales wait for each other. The sweep folds the rows of
// one key into one, and a reader sums whatever it finds.

const count = () => integer().notNull().default(0);
const amount = () => fen().notNull().default(0);
const isFolded = () => boolean().notNull().default(false);

/** What the overview shows, so that it never reads a sale. Nothing in it tells one buyer from another. */
export const dailyTotals = pgTable(
  'daily_totals',
  {
    /** In China. */
    day: date().notNull(),
    sellerId: text().notNull(),
    /** Empty for a seller's own sales. */
    channelId: text().notNull(),
    productCode: text().notNull(),
    premiumFen: amount(),
    refundFen: amount(),
    /** What insurers pay the broker, and what the broker pays the sale's earner. */
    brokerFen: amount(),
    earnerFen: amount(),
    policies: count(),
    /** The funnel: how many buyers got this far. */
    priced: count(),
    agreed: count(),
    placed: count(),
    paid: count(),
    isFolded: isFolded(),
  },
  (row) => [
    index().on(row.day, row.channelId, row.productCode),
    index('daily_totals_unfolded')
      .on(row.day)
      .where(sql`not ${row.isFolded}`),
  ],
);

/** What is owed on each statement, by which the overview knows those that wait to be settled. */
export const monthlyDues = pgTable('monthly_dues', {
  month: text().notNull(),
  party: text().notNull(),
  fen: amount(),
  isFolded: isFolded(),
});
