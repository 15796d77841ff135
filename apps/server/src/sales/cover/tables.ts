import type { Cancellation } from '@baodan/api-client';
import {
  date,
  index,
  integer,
  jsonb,
  pgSequence,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { moment } from '../../platform/database/columns';
import { files } from '../../platform/files/tables';
import { keyedText } from '../../platform/sealing/columns';
import { keyed } from '../../platform/sealing/keyed';
import { insuredColumns } from '../orders/insured-columns';
import { orders } from '../orders/tables';

export const policyNumbers = pgSequence('policy_numbers');

const orderId = () =>
  text()
    .notNull()
    .references(() => orders.id);

/** An order yields any number of these. */
export const policies = pgTable(
  'policies',
  {
    id: text().primaryKey(),
    policyNo: text().notNull().unique(),
    orderId: orderId(),
    /** The later of payment and midnight in China on the start date. */
    startsAt: moment().notNull(),
    startDate: date().notNull(),
    endDate: date().notNull(),
    /** Its latest document, which may be an endorsement's. `wholePdfOf` gives the policy itself. */
    pdfId: text()
      .notNull()
      .references(() => files.id),
    originalPdfId: text()
      .notNull()
      .references(() => files.id),
    /** Goes up with each endorsement, so that two cannot build on the same one. */
    version: integer().notNull().default(1),
    /** The end of the link that the holder is sent. */
    linkCode: keyedText().notNull(),
    linkedAt: moment().notNull(),
    issuedAt: moment().notNull(),

    /** Set when it is asked for. It is done once the insurer agrees. */
    cancellation: jsonb().$type<Cancellation>(),
    cancelledAt: moment(),
  },
  (policy) => [index().on(policy.orderId), index('policies_link_code').on(keyed(policy.linkCode))],
);

/** Who is covered and when. An endorsement adds rows and shortens the dates of others. */
export const policyInsured = pgTable(
  'policy_insured',
  {
    policyId: text()
      .notNull()
      .references(() => policies.id),
    /** The order that put this person on the policy. */
    orderId: orderId(),
    ...insuredColumns(),
    coverStart: date().notNull(),
    coverEnd: date().notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.policyId, row.orderId, row.position] }),
    index('policy_insured_id_number').on(keyed(row.idNumber)),
    index().on(row.name, row.birthDate),
    index().on(row.birthDate),
  ],
);

export type Policy = typeof policies.$inferSelect;
export type PolicyInsured = typeof policyInsured.$inferSelect;
