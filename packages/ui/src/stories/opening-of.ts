import type { InsuranceRules, Plan } from '@baodan/api-client';
import { travellersOf } from '../order/draft';
import { firstDraft } from '../order/load-offer';
import type { Offer } from '../order/offer';
import { withPrefill, type Prefill } from '../order/prefill';
import { toQuoteRequest } from '../order/wire';

/** How a checkout begins with a prefill: its trip, its travellers and the quote that it asks for. */
export function openingOf(product: string, prefill: Prefill, rules: InsuranceRules, plans: Plan[]) {
  const draft = withPrefill(firstDraft({ rules, plans } as Offer), prefill, rules);
  return {
    cover: draft.cover,
    party: travellersOf(draft),
    request: toQuoteRequest(draft, rules, { product }),
  };
}
