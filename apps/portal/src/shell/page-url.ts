type Query = Record<string, string | number | null | undefined>;

/** A path with a query, less its empty values. */
export function pathWith(path: string, query: Query): string {
  const given = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return given.size > 0 ? `${path}?${given.toString()}` : path;
}

/** The whole address of one of the portal's pages. */
export const pageUrl = (page: string, query: Query) =>
  new URL(pathWith(page, query), document.baseURI).href;
