import { useEffect } from 'react';
import { orderIn } from './order-in';

/** What the server went by when it said who may frame this page. */
interface Terms {
  channel: string[];
  order: string[];
  barsLogins: boolean;
}

/** Nothing outside a frame, or on a static host. */
function termsOfFrame(): Terms | undefined {
  if (typeof window === 'undefined' || window.top === window) return undefined;
  const meta = document.querySelector<HTMLMetaElement>('meta[name=framing]');
  return meta ? (JSON.parse(meta.content) as Terms) : undefined;
}

/** The portal is closed to framing, and this is a sale that is not. */
export const isLoginBarred = () => termsOfFrame()?.barsLogins ?? false;

/**
 * Whether a sale may be shown. A browser asks who may frame a page only as it loads, and tells no server
 * of the order after the #. So a frame that comes to another channel or order names it, and loads again.
 */
export function useMayShowSale(channel: string | null | undefined, hash: string): boolean {
  const terms = termsOfFrame();
  const unjudged = (name: 'channel' | 'order', value: string | null | undefined) =>
    terms && value && !terms[name].includes(value) ? value : undefined;
  const [newChannel, newOrder] = [
    unjudged('channel', channel),
    unjudged('order', orderIn(hash)?.policyId),
  ];
  useEffect(() => {
    if (!newChannel && !newOrder) return;
    const url = new URL(location.href);
    if (newChannel) url.searchParams.set('channel', newChannel);
    if (newOrder) url.searchParams.set('order', newOrder);
    history.replaceState(history.state, '', url);
    location.reload();
  }, [newChannel, newOrder]);
  return !newChannel && !newOrder;
}
