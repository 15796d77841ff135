import type { Happening, IssuedPolicy, Plan, Product, Quote } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import type { Failure } from '../base/calls/failure';
import type { Blocker } from './choice-blockers';
import type { OrderDraft } from './draft';
import type { Offer } from './offer';

export type Step = 'plan' | 'notices' | 'details' | 'pay' | 'result';

/** What the browser stores of an order. It holds no personal data. */
export interface OrderHandle {
  policyId: string;
  orderToken: string | undefined;
  /** Of the prefill that it was placed with, where it was found again after a reload. */
  prefillMark?: number | undefined;
  /** The page has been told that it is paid. */
  isPaid?: boolean | undefined;
}

/** An order as the server has it. With `isDraft` it is only kept there, and has not been placed. */
export interface SavedOrder extends OrderHandle {
  draft: OrderDraft;
  quote: Quote;
  isDraft?: boolean;
  /** Every write and payment names it. A back end that has none leaves it out. */
  revision?: number | undefined;
}

export interface PriceState {
  /** While `loading`, this is the price before the change, and cannot be bought. */
  quote?: Quote | undefined;
  loading?: boolean;
  failure?: Failure | undefined;
}

export interface SaleState {
  language: Language;
  offer?: Offer;
  /** In place of an offer, on a page that may show no price: a link to the product, or not even that. */
  unpriced?: { product: Product; mayLink: boolean } | undefined;
  /** The plans priced for the draft's dates. */
  pricedPlans?: Plan[] | undefined;
  draft: OrderDraft;
  price: PriceState;
  step: Step;
  /** How often the buyer has tried to leave this step. From the first, every problem is shown. */
  attempts: number;
  /** What the server refused, until the draft changes. */
  refused: Blocker[];
  /** The field that the buyer last asked to be taken to. */
  wanted?: { path: string } | undefined;
  /** How often the form has been filled in for the buyer. */
  filledIn?: number;
  saving: boolean;
  failure?: Failure | undefined;
  saved?: SavedOrder | undefined;
  /** The key of a save that has had no answer, and so may have been made. The next save takes its place. */
  unanswered?: string | undefined;
  /** What was typed here over an order that has since been changed somewhere else. */
  setAside?: OrderDraft | undefined;
  policy?: IssuedPolicy | undefined;
  /** Why a paid order was not insured. */
  refunded?: string | undefined;
  /** The latest thing that a component told the trail. */
  seen?: Happening | undefined;
}
