import type { Call } from './call';

export interface Visit {
  /** The buyer has seen a price, or has agreed to the documents. */
  step: 'priced' | 'agreed';
  productCode: string;
  /** Whose sale it would be: a channel, a seller with the `sign` of their link, or both. */
  channelId?: string;
  sellerId?: string;
  sign?: string;
}

/** Adds one to the day's count for the broker's funnel. Nothing else of the request is kept. */
export const countVisit: Call<Visit, null> = {
  method: 'POST',
  paths: ['/api/visit/count'],
  access: 'anyone',
};
