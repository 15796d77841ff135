import type { Product } from '@baodan/api-client';
import { ageDate, bandOf, EMPTY_DRAFT, travellersOf, type OrderDraft } from './draft';
import type { Offer } from './offer';
import { partyToQuery } from './party-query';
import type { Prefill } from './prefill';
import type { SaleState } from './sale-state';
import type { OrderSettings } from './wire';

// How a sale travels in an address, between a partner's page and ours. Nothing in it is personal.

const RETURNED = 'baodan-order';
const TRIP = 'baodan-trip';

export const NO_QUOTE = { totalPremium: 0, lines: [] };

export function tripToQuery(draft: OrderDraft, { rules }: Offer): Record<string, string> {
  const { cover, planCode } = draft;
  const people = travellersOf(draft).map((row) => ({
    ageBand: bandOf(row, rules.ageBands, ageDate(cover, rules.today))?.code,
    age: row.birthDate ? undefined : row.age,
  }));
  const oldestFirst = [...rules.ageBands]
    .reverse()
    .flatMap(({ code }) => people.filter(({ ageBand }) => ageBand === code));
  return {
    plan: planCode,
    to: cover.destinations.join('.'),
    start: cover.startDate,
    end: cover.endDate,
    options: cover.options?.join('.') ?? '',
    party: partyToQuery(oldestFirst),
  };
}

export function tripFromQuery(query: URLSearchParams): Prefill {
  const read = (name: string) => query.get(name) ?? '';
  const party = [...read('party').matchAll(/(\d{1,3})\.([\w-]+)(?:\.(\d{1,2}))?/g)]
    .slice(0, 20)
    .flatMap(([, count, ageBand, age]) =>
      Array.from({ length: Number(count) }, () => ({ ageBand, ...(age && { age: Number(age) }) })),
    );
  return {
    cover: {
      destinations: read('to').match(/\w+/g) ?? [],
      startDate: read('start'),
      endDate: read('end'),
      ...(query.has('options') && { options: read('options').split('.').filter(Boolean) }),
    },
    ...(read('plan') && { planCode: read('plan') }),
    insured: party.map((person, at) => (at === 0 ? { ...person, relationship: '1' } : person)),
  };
}

/** The broker's page for the product, with whose sale it is. */
export function applyUrlOf(
  { product, channel, seller, sign, reference, utm = {} }: OrderSettings,
  { applyUrl }: Product,
  more: Record<string, string>,
): string {
  const query = Object.entries({
    ...{ p: product, channel, u: seller, sign, reference },
    ...more,
    ...Object.fromEntries(Object.entries(utm).map(([name, value]) => [`utm_${name}`, value])),
  });
  return `${applyUrl}?${new URLSearchParams(query.filter(([, value]) => value) as string[][]).toString()}`;
}

/** The broker's page that takes over from here. */
export function handoverUrl(
  settings: OrderSettings,
  { draft, language }: SaleState,
  offer: Offer,
): string {
  const back = new URL(location.href);
  back.searchParams.delete(RETURNED);
  back.searchParams.delete(TRIP);
  return applyUrlOf(settings, offer.product, {
    ...{ lang: language, step: 'notices', return: back.href },
    ...tripToQuery(draft, offer),
  });
}

/** With the order if it is paid, and otherwise with the trip as it now is. */
export function returnUrlFor(
  address: string,
  policyId: string | undefined,
  trip?: Record<string, string>,
): string {
  const url = new URL(address);
  if (policyId) url.searchParams.set(RETURNED, policyId);
  else if (trip) url.searchParams.set(TRIP, new URLSearchParams(trip).toString());
  return url.href;
}

export const returnedTrip = () => new URLSearchParams(location.search).get(TRIP);

/** All that the partner's page learns of the order is its id, by which the sale is followed to its end. */
export function returnedOrder(): Partial<SaleState> {
  const policyId = new URLSearchParams(location.search).get(RETURNED);
  return policyId
    ? {
        saved: {
          policyId,
          orderToken: undefined,
          draft: EMPTY_DRAFT,
          quote: NO_QUOTE,
        },
      }
    : {};
}
