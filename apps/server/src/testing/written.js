/**
 * Gives the way to ask how many rows have been written since now, and their size. `rowsOf` runs SQL.
 * A row that is updated counts whole.
 */
export async function watchWrites(rowsOf) {
  const [{ since }] = await rowsOf('select txid_current()::text as since');
  const tables = await rowsOf(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'pgboss')`,
  );
  const each = tables.map(
    ({ name }) =>
      `select pg_column_size(written) as size from only ${name} as written where xmin::text::bigint > ${since}`,
  );
  const total = `select count(*)::int as rows, sum(size)::int as bytes from (${each.join(' union all ')}) as sizes`;
  return async () => (await rowsOf(total))[0];
}
