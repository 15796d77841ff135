import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';

/** Keys that the sandbox makes for itself on its first start. */
export const secrets = pgTable('secrets', {
  name: text().primaryKey(),
  value: jsonb().notNull(),
});
