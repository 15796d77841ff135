import { pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt } from '../database/columns';

export const sellers = pgTable('sellers', {
  id: text().primaryKey(),
  name: text().notNull(),
  createdAt: createdAt(),
});

/** A partner's pages, selling for one seller. */
export const channels = pgTable('channels', {
  id: text().primaryKey(),
  sellerId: text()
    .notNull()
    .references(() => sellers.id),
  name: text().notNull(),
  /** Origins such as `https://partner.example`. `loopback` stands for any page on this machine. */
  allowedOrigins: text().array().notNull(),
  createdAt: createdAt(),
});

export type Channel = typeof channels.$inferSelect;
