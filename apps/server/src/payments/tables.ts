import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, fen, moment } from '../database/columns';
import { orders } from '../orders/tables';
import type { GatewayName } from './gateways/gateway';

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
    gateway: text().$type<GatewayName>().notNull(),
    amountFen: fen().notNull(),
    status: text().$type<'pending' | 'paid' | 'closed'>().notNull(),
    payUrl: text(),
    gatewayTradeNo: text(),
    expiresAt: moment().notNull(),
    createdAt: createdAt(),
    paidAt: moment(),
  },
  (payment) => [index().on(payment.orderId)],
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
    reason: text().$type<'unwanted-payment'>().notNull(),
    status: text().$type<'pending' | 'refunded'>().notNull(),
    createdAt: createdAt(),
    refundedAt: moment(),
  },
  (refund) => [index().on(refund.paymentId)],
);

export type Payment = typeof payments.$inferSelect;
