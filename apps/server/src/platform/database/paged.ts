import type { Page } from '@baodan/api-client';

export const PAGE = 20;

interface Query<Row> {
  limit: (count: number) => { offset: (count: number) => PromiseLike<Row[]> };
}

/** One row more is asked for, which tells whether there is a next page. */
export async function pageOf<Row>(
  read: (most: number, skip: number) => PromiseLike<Row[]>,
  page = 1,
  size = PAGE,
): Promise<Page<Row>> {
  const rows = await read(size + 1, (page - 1) * size);
  return { items: rows.slice(0, size), hasMore: rows.length > size };
}

export const paged = <Row>(query: Query<Row>, page?: number, size?: number) =>
  pageOf((most, skip) => query.limit(most).offset(skip), page, size);
