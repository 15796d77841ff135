import type { Holder, Period, Traveller, Trip } from '@baodan/validators';
import type { Call } from './call';

export interface QuoteRequest extends Period {
  productCode: string;
  planCode: string;
  /** Until a birth date is known, the code of an age band can stand in for it. */
  salInsuredList: { birthDate?: string; ageBand?: string }[];
}

export interface QuoteLine {
  ageBand: string;
  name: string;
  count: number;
  premium: number;
}

export interface Quote {
  totalPremium: number;
  lines: QuoteLine[];
}

export const quote: Call<QuoteRequest, Quote> = {
  method: 'POST',
  paths: ['/api/premium/calPremiumTrial'],
  access: 'anyone',
};

export const UTM_NAMES = ['source', 'medium', 'campaign', 'term', 'content'] as const;

/** The `utm_` values of the page that sold it. */
export type Utm = Partial<Record<(typeof UTM_NAMES)[number], string>>;

export interface TravelOrder {
  salPolicy: Trip & {
    /** To change a saved order, with its `Order-Token`. */
    policyId?: string;
    productCode: string;
    planCode: string;
    channelId?: string;
    /** The seller, in place of the channel's own. It needs the `sign` of their link to the product. */
    creator?: string;
    sign?: string;
    /** The partner's own booking number. */
    reference?: string;
    utm?: Utm;
    /** The price that the buyer saw. */
    totalPremium: number;
    agreedMaterialIds: string[];
  };
  salPolicyHolder: Holder & { holderType: 'I' };
  salInsuredList: Traveller[];
}

/** Answers with the order's id, and its token in the `Order-Token` header. */
export const saveTravelOrder: Call<TravelOrder, string> = {
  method: 'POST',
  paths: ['/api/policy/saveTravelOrder'],
  access: 'anyone',
};

export type OrderStatus =
  | 'draft'
  | 'underwriting'
  | 'awaiting-upload'
  | 'declined'
  | 'unpaid'
  | 'closed'
  | 'paid'
  | 'refunded'
  | 'issued'
  | 'cancelled';

export interface OrderKey {
  /** The order's id. */
  policyId: string;
}

export const getOrder: Call<OrderKey, TravelOrder & { status: OrderStatus; quote: Quote }> = {
  method: 'POST',
  paths: ['/api/policy/getPolicyInfo'],
  access: 'order-token',
};
