import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { digest } from './cipher';
import { WithKeys } from './dialect';
import type { DataKey, Keyring } from './keyring';

// A keyed index stands for a value in lookups. Equal values have equal indexes, and without the key
// none can be worked out, however few the values that it could be.

const INDEX = /^k[\da-f]{32}$/i;

/** Case and width make no difference, and nor does punctuation outside a mail address. */
function fold(value: string): string {
  const text = value.normalize('NFKC').toLowerCase().trim();
  return text.includes('@') ? text : text.replace(/[^\p{L}\p{N}]/gu, '');
}

/** Empty for a blank, which is found by nothing. */
export function indexOf({ id, indexKey }: DataKey, value: string): string {
  const folded = fold(value);
  return folded && `k${id}${digest(indexKey, folded).slice(0, 24)}`;
}

/**
 * All that may stand for a value: its index under each key, and itself in a row that is not sealed
 * yet. An index copied from a dump stands for nothing.
 */
export function formsOf({ all }: Keyring, value = ''): string[] {
  const folded = fold(value);
  return folded && !INDEX.test(folded) ? [value, ...all.map((key) => indexOf(key, value))] : [];
}

/** The same for several values, as a `text[]`. */
export const anyForm = (...values: (string | undefined)[]) =>
  sql`${new WithKeys((keyring) => values.flatMap((value) => formsOf(keyring, value)))}::text[]`;

/** A value's index, for a column that keeps nothing more of it. */
export const indexParam = (value: string) => new WithKeys(({ current }) => indexOf(current, value));

export const asIndex = (value: string) => sql<string>`${indexParam(value)}`;

/** The index in a `keyedText` column. Its database index is on this expression. */
export const keyed = (column: SQLWrapper) => sql`keyed(${column})`;

/** `index` is a `keyed` column, or an index in an outline. */
export const standsFor = (index: SQLWrapper, ...values: (string | undefined)[]): SQL =>
  sql`${index} = any(${anyForm(...values)})`;

/** What `eq` is for other columns, for one of `keyedText`. */
export const hasValue = (column: SQLWrapper, ...values: (string | undefined)[]): SQL =>
  standsFor(keyed(column), ...values);
