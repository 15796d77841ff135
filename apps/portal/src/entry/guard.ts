import type { PortalConfig } from '../config';

export interface Arrival {
  /** Under the base, with its leading slash. */
  path: string;
  query: URLSearchParams;
  host: string;
  userAgent: string;
}

const OPEN_TO_OLD_BROWSERS =
  /zhongli|zlcyzb|zlwqfbYw|error|ieError|insureSuccess|insureError|success/;

const ALIASES = new Map([
  ['/policyInfo', '/policyInfo/index'],
  ['/correct', '/correct/index'],
  ['/tools', '/tools/addr-trans'],
  ['/office', '/office/overview'],
]);

function destinationOf(
  { path: typed, query, host, userAgent }: Arrival,
  { pages, hidden }: Required<PortalConfig>,
): string {
  const path = typed.replace(/(.)\/$/, '$1');
  const page = pages.find(({ productCode }) => productCode === query.get('p'))?.pageName;
  if (hidden.some((rule) => rule.host === host && rule.paths.some((part) => path.includes(part))))
    return '/404';
  if (path === '/' || path === '/index.html') return '/index';
  // The entry goes first, so that a link to a product that takes old browsers still reaches it.
  if (path === '/index' && page) return `/${page}`;
  if (/MSIE |Trident\//.test(userAgent) && !OPEN_TO_OLD_BROWSERS.test(path)) return '/ieError';
  if (
    (query.get('p') === 'null' || query.get('u') === 'null') &&
    path !== '/ieError' &&
    path !== '/404'
  )
    return '/error';
  if (path === '/index') return '/sd';
  if (path === '/correct/details' && page && !query.has('batchId')) return `/correct/${page}`;
  if (path.startsWith('/premium/')) return path.slice('/premium'.length);
  return ALIASES.get(path) ?? path;
}

/** The path that a visitor belongs on, if it is not the one that they asked for. The query goes with them. */
export function redirectFor(arrival: Arrival, config: Required<PortalConfig>): string | undefined {
  const destination = destinationOf(arrival, config);
  return destination === arrival.path ? undefined : destination;
}
