import type { BillDay, Difference } from '@baodan/api-client/internal/office';
import {
  bigint,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import { fen, moment } from '../../platform/database/columns';
import type { Localized } from '../../platform/localized';

const ofBill = () => ({ gateway: text().$type<GatewayName>().notNull(), day: date().notNull() });

// No foreign keys: a bill may name what we have never had, or have erased.
const entry = () => ({
  paymentId: text().notNull(),
  /** Empty for a payment. */
  refundId: text().notNull(),
  tradeNo: text(),
});

/** A provider's bill for a day, from when it is due, whether or not it has been had. */
export const bills = pgTable(
  'bills',
  {
    ...ofBill(),
    parts: jsonb().$type<BillDay['parts']>().notNull().default([]),
    source: text().$type<NonNullable<BillDay['source']>>(),
    takenAt: moment(),
    paymentCount: integer().notNull().default(0),
    takingsFen: fen().notNull().default(0),
    refundCount: integer().notNull().default(0),
    refundsFen: fen().notNull().default(0),
    feesFen: fen().notNull().default(0),
    /** Why the last try to fetch it failed. */
    trouble: jsonb().$type<Localized>(),
    /** When to look at the day again. Null once nothing more can come of it. */
    askAt: moment(),
  },
  (bill) => [primaryKey({ columns: [bill.gateway, bill.day] }), index().on(bill.askAt)],
);

/** Nothing of the payer is kept. */
export const billLines = pgTable(
  'bill_lines',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    ...ofBill(),
    ...entry(),
    amountFen: fen().notNull(),
    feeFen: fen().notNull(),
  },
  (line) => [index().on(line.gateway, line.day), index().on(line.paymentId)],
);

export const billDifferences = pgTable(
  'bill_differences',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    ...ofBill(),
    ...entry(),
    kind: text().$type<Difference['kind']>().notNull(),
    state: text().$type<Difference['state']>().notNull(),
    theirFen: fen(),
    ourFen: fen(),
    closedAt: moment(),
    closedBy: text(),
    note: text(),
  },
  ({ gateway, day, kind, paymentId, refundId, state }) => [
    unique('bill_differences_once').on(gateway, day, kind, paymentId, refundId),
    index().on(state),
  ],
);

export type Bill = typeof bills.$inferSelect;
export type StoredDifference = typeof billDifferences.$inferSelect;
