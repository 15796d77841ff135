import type {
  Beneficiary,
  Cover,
  Holder,
  Insured,
  Invoice,
  Particulars,
  Period,
} from '@baodan/validators';
import type { Call } from './call';

export interface QuoteRequest extends Period, Pick<Cover, 'sums' | 'tiers'> {
  productCode: string;
  planCode: string;
  /** Only what the price goes by. Until a birth date is known, the code of an age band can stand in for it. */
  salInsuredList: {
    birthDate?: string;
    ageBand?: string;
    occupationCode?: string;
    tier?: string;
  }[];
  premisesCount?: number;
  /** A quotation, whose adjusted price holds while the rest is as it was quoted. */
  policyId?: string;
}

/** It has the one of `ageBand`, `occupationClass` and `benefit` that the price goes by. */
export interface QuoteLine {
  ageBand?: string;
  occupationClass?: number;
  benefit?: string;
  tier?: string;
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
  paths: [
    '/api/premium/calPremiumTrial',
    '/api/premium/calPremium',
    '/api/premium/calPremiumEmployer',
    '/api/zhongli/ZLWQZA/calPremiumEmployer',
    '/api/premium/calPremiumMGUgroupQuo',
    '/api/salQuotation/premiumMedilinkGroupAFP',
    '/api/wechatLink/mgu/bbcPremium',
  ],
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

/** An insured person on the wire. */
export interface SavedPerson extends Omit<Insured, 'idExpiry' | 'highRisk'> {
  /** 1 for high-risk work, and 2 for none. */
  biddingDocumentid?: string | undefined;
  /** The ID's expiry date. */
  invalidate?: string | undefined;
  /** Who gets the death benefit. The legal heirs unless given. */
  beneficiaries?: Beneficiary[] | undefined;
}

export interface OrderBody {
  salPolicy: Cover &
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
  salInsuredList: SavedPerson[];
}

/** Answers with the order's id, and its token in the `Order-Token` header. */
export const saveTravelOrder: Call<OrderBody, string> = {
  method: 'POST',
  paths: ['/api/policy/saveTravelOrder'],
  access: 'anyone',
};

/** The same operation, on the paths of the other families. */
export const saveOrder: Call<OrderBody, string> = {
  method: 'POST',
  paths: [
    '/api/policy/saveOrder',
    '/api/policy/policy',
    '/api/order/policy',
    '/api/policy/employerPolicy',
    '/api/policy/guofu/employerPolicy',
    '/api/policy/insuledPolicy',
    '/api/salQuotation/insureMedilinkGroupAFP',
    '/api/medilinkGroup/creatPolicyInformation',
    '/api/wechatLink/mgu/bbcSendOrderList',
  ],
  access: 'anyone',
};

/** Refuses an order just as saving it would, whatever its `totalPremium`, and stores nothing. */
export const inspectOrder: Call<OrderBody, Quote> = {
  method: 'POST',
  paths: ['/api/policy/orderInspectionCheck'],
  access: 'anyone',
};

export interface SavedDraft extends OrderKey {
  /** Opens it for whoever has the link, to finish and pay. They read the documents themselves. */
  url: string;
}

/** Keeps an order as it stands, finished or not, and gives its token in `Order-Token`. Once it has a price it is a quotation. */
export const saveDraft: Call<OrderBody, SavedDraft> = {
  method: 'POST',
  paths: [
    '/api/salSimpleQuotation/saveQuotation',
    '/api/salQuotation/saveMedilinkGroupAFP',
    '/api/medilinkGroup/saveStag',
  ],
  access: 'anyone',
};

/** Places a draft just as it was saved, at the price that was shown. */
export const placeDraft: Call<
  OrderKey & Pick<OrderBody['salPolicy'], 'agreedMaterialIds' | 'consents' | 'totalPremium'>,
  string
> = {
  method: 'POST',
  paths: ['/api/policy/placeQuotation', '/api/medilinkGroup/insure/{id}'],
  access: 'order-token',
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

export interface StoredOrder extends OrderBody {
  status: OrderStatus;
  /** Missing from a draft that cannot be priced yet. */
  quote?: Quote;
}

/** Refuses a draft that cannot be priced yet, and says why. */
export const getOrderQuote: Call<OrderKey, Quote> = {
  method: 'POST',
  paths: ['/api/policy/getPolicyQuotation'],
  access: 'order-token',
};

export const getOrder: Call<OrderKey, StoredOrder> = {
  method: 'POST',
  paths: ['/api/policy/getPolicyInfo'],
  access: 'order-token',
};
