import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../database/columns';
import type { Viewer } from './viewer';

/** The token itself is never stored. */
export const logins = pgTable(
  'logins',
  {
    tokenHash: text().primaryKey(),
    viewer: jsonb().$type<Viewer>().notNull(),
    expiresAt: moment().notNull(),
  },
  (login) => [index().on(login.expiresAt)],
);
