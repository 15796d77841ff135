import { UTM_NAMES, type Utm } from '@baodan/api-client';

export function utmIn(query: URLSearchParams): Utm {
  const values = UTM_NAMES.map(
    (name) => [name, query.get(`utm_${name}`)?.replaceAll('\0', '')] as const,
  );
  return Object.fromEntries(
    values.flatMap(([name, value]) => (value ? [[name, [...value].slice(0, 200).join('')]] : [])),
  );
}
