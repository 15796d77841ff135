import { bigint, date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { createdAt, fen, moment } from '../../platform/database/columns';
import type { Earner, Party } from '../ledger/tables';

/** Rates are in billionths. A sale copies its own, so a row can be changed or removed. */
export const commissionRates = pgTable('commission_rates', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  /** Who earns it. The broker earns from the product's insurer. */
  earner: text().$type<Earner | 'broker'>().notNull(),
  /** Each of these is left out to mean any. */
  productCode: text(),
  planCode: text(),
  firstDay: date(),
  lastDay: date(),
  rate: integer().notNull(),
  createdAt: createdAt(),
});

/** Says whose and which month's each movement of premium in the ledger is. A trigger refuses all but inserts. */
export const statementLines = pgTable(
  'statement_lines',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** The ledger's, for a payment or a refund. */
    cause: text().notNull().unique(),
    /** `rates` moves no premium: it gives an earlier sale its commission. */
    kind: text().$type<'sale' | 'change' | 'refund' | 'rates'>().notNull(),
    /** The order that bought the policy, also where the money was an endorsement's. */
    saleId: text().notNull(),
    at: moment().notNull(),
    /** `YYYY-MM`, by China's calendar. */
    month: text().notNull(),
    /** The sale's channel, or if it has none its seller. */
    earner: text().$type<Earner>().notNull(),
    productVersion: text().notNull(),
    /** Negative for a refund, as its commissions are. */
    premiumFen: fen().notNull(),
    /** What the insurer pays the broker. A rate is null where none was set. */
    brokerRate: integer(),
    brokerFen: fen().notNull(),
    /** What the broker pays the earner. */
    earnerRate: integer(),
    earnerFen: fen().notNull(),
  },
  (line) => [
    index().on(line.saleId),
    index().on(line.month, line.id),
    index().on(line.earner, line.month, line.id),
    index().on(line.productVersion, line.month, line.id),
  ],
);

/** A closed month's statement that has been paid. */
export const settlements = pgTable(
  'settlements',
  {
    party: text().$type<Party>().notNull(),
    month: text().notNull(),
    /** The bank transfer's. */
    reference: text().notNull(),
    by: text().notNull(),
    createdAt: createdAt(),
  },
  (row) => [primaryKey({ columns: [row.month, row.party] })],
);

export type StatementLine = typeof statementLines.$inferSelect;
export type Rate = typeof commissionRates.$inferSelect;
