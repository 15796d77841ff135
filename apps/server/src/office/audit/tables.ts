import { bigint, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../../platform/database/columns';
import type { Localized } from '../../platform/localized';

/** A value that an action was given. With `was`, it took the place of that. */
export interface AuditValue {
  field: string;
  value: string;
  was?: string;
}

/** What staff did, by a login or by the command. A trigger refuses all but inserts. */
export const auditLog = pgTable(
  'audit_log',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    at: moment().notNull(),
    /** A login's name, or the system user who ran a command. Empty if it is unknown. */
    actor: text().notNull(),
    role: text().$type<'operator' | 'seller' | 'channel' | 'command'>(),
    /** An IP address, or the machine on which a command was run. */
    address: text().notNull(),
    /** A call's first path, or a command's name. */
    action: text().notNull(),
    subject: text().notNull(),
    /** No reference, since an abandoned order is erased and this row never is. */
    orderId: text(),
    outcome: text().$type<'done' | 'refused' | 'failed'>().notNull(),
    reason: jsonb().$type<Localized>(),
    values: jsonb().$type<AuditValue[]>().notNull(),
    /** All that it can be found by, in lower case. */
    words: text().notNull(),
  },
  (entry) => [
    index().on(entry.at),
    index().on(entry.actor, entry.id),
    index().on(entry.action, entry.id),
    index().on(entry.orderId),
  ],
);
