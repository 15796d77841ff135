import { findPlans, type FoundPlan, type FoundPlans } from '@baodan/api-client';
import { partyToQuery, useRequest, useSettings, type Answer } from '@baodan/ui/internal/shell';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { tripIn } from '../trip/trip';
import { useVisit, type Visit } from '../visit';
import { viewIn } from './view';

/** Going back finds its place only if the page is at once as tall as it was. */
const answers = new Map<string, FoundPlans>();

/** What to ask for the plans of an address. */
export function searchFor({ home, sale }: Visit, query: URLSearchParams) {
  const [channelId, trip] = [sale.channel ?? home?.channel, tripIn(query)];
  return channelId ? { channelId, trip, benefits: trip && viewIn(query).benefits } : undefined;
}

/** The channel's plans for the trip in the address. While `loading`, the value is for another. */
export function usePlans({ onlyForTrip = false } = {}): Answer<FoundPlans> {
  const [query] = useSearchParams();
  const search = searchFor(useVisit(), query);
  const answer = useRequest(findPlans, (search?.trip ?? !onlyForTrip) ? search : undefined);
  const key = JSON.stringify([search, useSettings().language]);
  const fresh = answer.loading ? undefined : answer.value;
  useEffect(() => void (fresh && answers.set(key, fresh)), [key, fresh]);
  const known = answer.loading && answers.get(key);
  return known ? { ...answer, value: known, loading: false } : answer;
}

/** What the checkout needs, beside the trip, to come to the same total. */
export const applyQuery = ({
  productCode,
  planCode,
  price,
}: Pick<FoundPlan, 'productCode' | 'planCode' | 'price'>) => ({
  p: productCode,
  plan: planCode,
  ...(price && {
    end: price.endDate,
    options: price.options.join('.'),
    party: partyToQuery(price.travellers),
  }),
});
