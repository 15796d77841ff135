import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { fen, moment } from '../database/columns';

/** The simulated gateway's own books. Nothing outside `sandbox/` reads them. */
export const sandboxTrades = pgTable('sandbox_trades', {
  outTradeNo: text().primaryKey(),
  /** In the cashier's address, and the gateway's own number for the trade. */
  transactionId: text().notNull().unique(),
  description: text().notNull(),
  amountFen: fen().notNull(),
  notifyUrl: text().notNull(),
  state: text().$type<'NOTPAY' | 'SUCCESS' | 'CLOSED' | 'REFUND'>().notNull(),
  /** Fen, by the merchant's refund number. */
  refunds: jsonb().$type<Record<string, number>>().notNull().default({}),
  expiresAt: moment().notNull(),
  paidAt: moment(),
});

export type Trade = typeof sandboxTrades.$inferSelect;
