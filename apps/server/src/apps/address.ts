import type { Context } from '../context';

/** A page of the portal or the travel site. */
export function siteUrl(
  { settings }: Context,
  path: string,
  query: Record<string, string | null | undefined> = {},
): string {
  const given = new URLSearchParams(
    Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
  return `${settings.publicUrl}${settings.base}/${path}${given.size > 0 ? `?${given.toString()}` : ''}`;
}
