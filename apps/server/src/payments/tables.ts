import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, fen, moment } from '../database/columns';
import type { Account } from '../ledger/tables';
import { orders } from '../orders/tables';
import type { Flow, GatewayName } from './gateways/gateway';

const forRevision = () => ({
  orderId: text()
    .notNull()
    .references(() => orders.id),
  orderRevision: integer().notNull(),
});

/** One attempt to pay for one revision of an order. Its id is the gateway's order number. */
export const payments = pgTable(
  'payments',
  {
    id: text().primaryKey(),
    ...forRevision(),
    method: text().notNull(),
    /** Where the money comes from, and where a refund goes. */
    account: text().$type<Account>().notNull(),
    gateway: text().$type<GatewayName>(),
    flow: text().$type<Flow>(),
    amountFen: fen().notNull(),
    status: text().$type<'pending' | 'paid' | 'closed'>().notNull(),
    payUrl: text(),
    gatewayTradeNo: text(),
    expiresAt: moment().notNull(),
    /** When to ask the gateway next. Null once nothing more can come of it. */
    askAt: moment(),
    createdAt: createdAt(),
    paidAt: moment(),
  },
  (payment) => [index().on(payment.orderId), index().on(payment.askAt)],
);

export const refunds = pgTable(
  'refunds',
  {
    id: text().primaryKey(),
    ...forRevision(),
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    amountFen: fen().notNull(),
    reason: text().$type<'unwanted-payment' | 'declined' | 'cancelled' | 'endorsed'>().notNull(),
    status: text().$type<'pending' | 'awaiting-transfer' | 'refunded'>().notNull(),
    createdAt: createdAt(),
    /** The transfer that paid it back, where the gateway would not. */
    bankReference: text(),
    refundedAt: moment(),
  },
  (refund) => [index().on(refund.paymentId), index().on(refund.orderId), index().on(refund.status)],
);

export type Payment = typeof payments.$inferSelect;
export type Refund = typeof refunds.$inferSelect;
