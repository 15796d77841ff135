import type { Call } from './call';
import type { OrderStatus, Utm } from './orders';

/** An order as its partner may know it, with no personal data. It is also a webhook's `data`. */
export interface ChannelOrder {
  policyId: string;
  status: OrderStatus;
  channelId: string;
  sellerId: string;
  reference: string | null;
  utm: Utm;
  productCode: string;
  planCode: string;
  startDate: string;
  endDate: string;
  totalPremium: number;
  policyNo: string | null;
  /** An ISO 8601 moment. */
  createdAt: string;
}

export interface ChannelOrderQuery {
  policyId?: string;
  reference?: string;
  /** The `next` of the page before. */
  before?: string;
}

/** A hundred at a time. `next` is there while there are more. */
export const findChannelOrders: Call<ChannelOrderQuery, { orders: ChannelOrder[]; next?: string }> =
  {
    method: 'POST',
    paths: ['/api/channel/queryOrders'],
    access: 'channel-key',
  };
