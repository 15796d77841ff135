import { Param, Placeholder, type Query, type SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Keyring } from './keyring';

/** A query's parameter that is worked out as the query is sent, with the keys of the database that it goes to. */
export class WithKeys {
  constructor(readonly resolve: (keyring: Keyring) => unknown) {}
}

/** A value on its way into a sealed column. */
export class ToSeal extends WithKeys {}

/** As drizzle writes `eq`, `ne` and `inArray`. The columns of a `set` have no table before them. */
const COMPARISON = /"\."(\w+)" (?:=|<>|(?:not )?in) \(?\$(\d+)/g;

/** No two ciphertexts are equal, so such a query would quietly find nothing. */
function refuseComparing({ sql, params }: Query): void {
  if (!params.some((param) => param instanceof ToSeal)) return;
  for (const [, column, number] of sql.matchAll(COMPARISON))
    if (params[Number(number) - 1] instanceof ToSeal)
      throw new Error(`${column} is sealed. Look it up with hasValue.`);
}

export class SealingDialect extends PgDialect {
  constructor(private readonly keyring: Keyring) {
    super({ casing: 'snake_case' });
  }

  override sqlToQuery(statement: SQL, source?: 'indexes') {
    const query = super.sqlToQuery(statement, source);
    refuseComparing(query);
    return { ...query, params: query.params.map((param) => this.#resolve(param)) };
  }

  #resolve(param: unknown): unknown {
    if (param instanceof WithKeys) return param.resolve(this.keyring);
    const late = param instanceof Placeholder ? new Param(param) : param;
    if (!(late instanceof Param)) return param;
    // A placeholder, whose value comes each time that its prepared statement is run.
    return new Param(late.value, {
      mapToDriverValue: (value) =>
        this.#resolve(value === null ? null : late.encoder.mapToDriverValue(value)),
    });
  }
}
