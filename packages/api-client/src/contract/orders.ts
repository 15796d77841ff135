import type { Holder, Invoice, Particulars, Period, Traveller, Trip } from '@baodan/validators';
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

/** Where on a channel's pages a sale was made. */
export interface Referral {
  /** The kind of page, such as `jdal`. */
  channelType?: string | undefined;
  /** The member of the channel's staff to credit. */
  staffNo?: string | undefined;
}

export interface TravelOrder {
  salPolicy: Trip &
    Particulars &
    Referral & {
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
      /** Asked for as soon as the policy is issued. */
      invoice?: Invoice;
      /** The partner's page may know the order's id, which then never opens the PDF. */
      hosted?: boolean;
    };
  salPolicyHolder: Holder;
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
