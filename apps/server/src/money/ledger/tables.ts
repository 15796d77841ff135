import { sql } from 'drizzle-orm';
import { bigint, check, index, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, fen } from '../../platform/database/columns';

/** Money that someone has paid in advance, to spend on orders. */
export type Prepaid = `${'balance' | 'voucher'}:${string}`;

/** Who earns commission on a sale. Its account holds what the broker owes it. */
export type Earner = `${'channel' | 'seller'}:${string}`;

/** Who gets a statement. An insurer's account is negative by the commission that it owes. */
export type Party = Earner | `insurer:${string}`;

/**
 * `bank` and the gateways are where money comes from and goes back to, so theirs are negative.
 * `commission` holds what the broker keeps. Premium stays with its order, and `passed-on` is
 * negative by as much of it as insurers have been paid.
 */
export type Account =
  Prepaid | Party | `${'gateway' | 'order'}:${string}` | 'bank' | 'commission' | 'passed-on';

type Cause = `${'payment' | 'refund' | 'transfer' | 'commission' | 'settlement'}:${string}`;

/** Every movement of money, from one account to another. A trigger refuses all but inserts. */
export const ledger = pgTable(
  'ledger',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** The payment, refund or bank transfer behind it, which can therefore be booked only once. */
    cause: text().$type<Cause>().notNull().unique(),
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
