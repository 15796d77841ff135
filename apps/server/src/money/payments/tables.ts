import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import { createdAt, fen, moment } from '../../platform/database/columns';
import { orders } from '../../sales/orders/tables';
import type { Account } from '../ledger/tables';
import type { Flow } from './gateways/gateway';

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
    /** A hash of who is paying. A gateway refuses its order number to anyone else. */
    payer: text(),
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
  (payment) => [
    index().on(payment.orderId),
    index().on(payment.askAt),
    index().on(payment.gateway, payment.paidAt),
  ],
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
    /** The policy whose cancelling it is for, which matters where an order has several. */
    policyId: text(),
    /** The gateway's last word on one that has not gone back. */
    trouble: text(),
    /** The transfer that paid it back, where the gateway would not. */
    bankReference: text(),
    refundedAt: moment(),
  },
  (refund) => [
    index().on(refund.paymentId),
    index().on(refund.orderId),
    index().on(refund.status),
    index().on(refund.refundedAt),
  ],
);

export type Payment = typeof payments.$inferSelect;
export type Refund = typeof refunds.$inferSelect;
