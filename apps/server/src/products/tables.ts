import { pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt } from '../database/columns';

/** Every product file ever loaded, as it was written, under the hash of its content. */
export const productVersions = pgTable('product_versions', {
  hash: text().primaryKey(),
  source: text().notNull(),
  createdAt: createdAt(),
});
