import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, fen, moment } from '../database/columns';
import type { GatewayName } from '../payments/gateways/gateway';

/** The simulated gateways' own books. Nothing outside `sandbox/` reads them. */
export const sandboxTrades = pgTable('sandbox_trades', {
  outTradeNo: text().primaryKey(),
  /** In the cashier's address, and the gateway's own number for the trade. */
  transactionId: text().notNull().unique(),
  gateway: text().$type<GatewayName>().notNull(),
  /** The gateway's own name for the way of paying. */
  product: text().notNull(),
  description: text().notNull(),
  amountFen: fen().notNull(),
  notifyUrl: text().notNull(),
  returnUrl: text(),
  state: text().$type<'NOTPAY' | 'SUCCESS' | 'CLOSED' | 'REFUND'>().notNull(),
  /** Fen, by the merchant's refund number. */
  refunds: jsonb().$type<Record<string, number>>().notNull().default({}),
  expiresAt: moment().notNull(),
  paidAt: moment(),
});

export type Trade = typeof sandboxTrades.$inferSelect;

export const sandboxSwitches = pgTable('sandbox_switches', {
  party: text().primaryKey(),
  behaviour: text().notNull(),
});

/** What would have gone out by SMS or mail. */
export const sandboxOutbox = pgTable('sandbox_outbox', {
  id: text().primaryKey(),
  recipient: text().notNull(),
  subject: text(),
  body: text().notNull(),
  createdAt: createdAt(),
});
