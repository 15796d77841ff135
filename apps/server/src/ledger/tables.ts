import { sql } from 'drizzle-orm';
import { bigint, check, index, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, fen } from '../database/columns';

export type Account = `gateway:${string}` | `order:${string}`;

/** Every movement of money, from one account to another. A trigger refuses all but inserts. */
export const ledger = pgTable(
  'ledger',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** The payment or refund behind it, which can therefore be booked only once. */
    cause: text().$type<`payment:${string}` | `refund:${string}`>().notNull().unique(),
    fromAccount: text().$type<Account>().notNull(),
    toAccount: text().$type<Account>().notNull(),
    amountFen: fen().notNull(),
    createdAt: createdAt(),
  },
  (entry) => [
    check('amount_is_positive', sql`${entry.amountFen} > 0`),
    index().on(entry.fromAccount),
    index().on(entry.toAccount),
  ],
);
