import { useSaleState, useSettings } from '@baodan/ui/internal';
import { traitsOf } from '@baodan/validators';

import { useEffect } from 'react';
import { fetchMessages } from './messages';

/** A checkout starts with a trip's messages. This fetches the rest once it has more to ask than a trip. */
export function LaterMessages() {
  const { language } = useSettings();
  const asksMore = useSaleState(
    ({ offer, step }) => offer && (step !== 'plan' || !traitsOf(offer.rules.family).isTrip),
  );
  useEffect(() => void (asksMore && fetchMessages(language)), [asksMore, language]);
  return null;
}
