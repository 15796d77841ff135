import { utmIn } from '@baodan/ui/internal';
import { createContext, useContext } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type { SiteConfig } from './config';

export const SiteContext = createContext<SiteConfig>({ homes: [] });

const CARRIED = /^(?:home|channel|type|staff|u|sign|reference|return|utm_\w+)$/;

const SOUGHT = /^(?:to|start|end|who|has|only|sort|compare)$/;

/** How the visitor came, and what they are looking for. It is all in the address, and every link on the site carries it on. */
export function visitAt(pathname: string, query: URLSearchParams, { homes }: SiteConfig) {
  const path = pathname.replace(/^\/|\/$/g, '');
  const here = homes.find((one) => one.path === path);
  const home =
    here ??
    homes.find((one) => one.path === query.get('home')) ??
    homes.find(({ channel }) => channel === query.get('channel')) ??
    homes[0];

  const carried = new URLSearchParams(
    [...query].filter(([name]) => CARRIED.test(name) || SOUGHT.test(name)),
  );
  // An annual plan's checkout has the term's end in `end`, and the trip's own in `back`.
  if (query.has('back')) carried.set('end', query.get('back') ?? '');
  const type =
    here?.campaigns?.find(({ campaign }) => campaign === query.get('utm_campaign'))?.type ??
    here?.type;
  if (here) carried.set('home', here.path);
  if (type) carried.set('type', type);
  // A partner that has no home page of its own keeps its channel on ours.
  if (!carried.has('channel') && home && (here || !carried.has('u')))
    carried.set('channel', home.channel);

  const read = (name: string) => carried.get(name) ?? undefined;
  return {
    home,
    isAtHome: Boolean(here),
    isAtStaffHome: here?.staffLookup,
    sale: {
      channel: read('channel'),
      seller: read('u'),
      sign: read('sign'),
      reference: read('reference'),
      channelType: read('type'),
      staffNo: read('staff'),
      home: home?.path,
      utm: utmIn(carried),
    },
    linkTo: (page: string | undefined, more: Record<string, string> = {}) => {
      const back = read('end');
      const kept = back && more.end && more.end !== back ? { back } : undefined;
      return `/${page ?? ''}?${new URLSearchParams({ ...Object.fromEntries(carried), ...more, ...kept }).toString()}`;
    },
  };
}

export type Visit = ReturnType<typeof visitAt>;

export function useVisit(): Visit {
  const [query] = useSearchParams();
  return visitAt(useLocation().pathname, query, useContext(SiteContext));
}
