import type { Core } from '../core';

const LINK_LIFETIME_SECONDS = 30 * 60;

const seconds = (moment: Date) => Math.floor(moment.getTime() / 1000);

/** A full address for `path` that works for half an hour unless told otherwise, with no other credential. It is an HMAC, so nothing is stored. */
export function signLink(
  { settings, signer, now }: Core,
  path: string,
  lastsSeconds = LINK_LIFETIME_SECONDS,
): string {
  const unsigned = `${path}?expires=${seconds(now()) + lastsSeconds}`;
  return `${settings.publicUrl}${unsigned}&signature=${signer.sign('link', unsigned)}`;
}

/** `url` is the request's path and query. */
export function isSignedLink({ signer, now }: Core, url: string): boolean {
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const expires = searchParams.get('expires');
  return (
    signer.verify('link', `${pathname}?expires=${expires}`, searchParams.get('signature') ?? '') &&
    Number(expires) > seconds(now())
  );
}
