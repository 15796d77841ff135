import pg, { type QueryConfig } from 'pg';

const WRITE = /\binsert into\b|\bupdate \S+(?: as \w+)?\s+set\b/i;
/** A longer one has many rows, and seldom comes twice. */
const MOST_CHARACTERS = 8_000;
/** PostgreSQL holds each one for as long as the connection lasts. */
const MOST_KEPT = 100;

/** Names a write the second time that it comes, so that PostgreSQL need not parse and plan it again. */
export class PlanKeepingClient extends pg.Client {
  readonly #seen = new Set<string>();
  readonly #names = new Map<string, string>();

  #nameOf(text: string): string | undefined {
    const name = this.#names.get(text);
    if (name || this.#names.size >= MOST_KEPT) return name;
    if (text.length > MOST_CHARACTERS || !WRITE.test(text)) return;
    if (this.#seen.delete(text)) this.#names.set(text, `write ${this.#names.size}`);
    else if (this.#seen.add(text).size > MOST_KEPT) this.#seen.clear();
    return this.#names.get(text);
  }

  override query(...[given, values, ...rest]: unknown[]): never {
    const query = typeof given === 'string' ? { text: given } : (given as QueryConfig);
    // One with no values may be several statements, which cannot be prepared.
    const name = query.name ?? (Array.isArray(values) && values.length && this.#nameOf(query.text));
    const send = super.query.bind(this) as (...all: unknown[]) => never;
    return send(name ? { ...query, name } : given, values, ...rest);
  }
}
