import type { AgeRange } from '@baodan/validators';
import type { Call } from './call';
import type { Plan } from './products';

/** A product as a list shows it. */
export interface ListedProduct {
  productCode: string;
  productName: string;
  /** What it is good for, in a sentence. */
  productSale: string;
  productTag: string[];
  underCompany: string;
  ageRule: AgeRange;
  maxTripDays: number;
  termMonths?: number;
  /** 1 for the one that has sold most lately. */
  salesRank: number;
  /** At their lowest prices. */
  plans: Pick<Plan, 'planCode' | 'planName' | 'premium'>[];
  /** Its page on the broker's own site. */
  pageUrl: string;
}

/** The travel products that a channel sells, in the broker's own order. */
export const listProducts: Call<{ channelId: string }, ListedProduct[]> = {
  method: 'GET',
  paths: ['/api/product/queryChannelProducts'],
  access: 'anyone',
};

export interface ProductTab {
  tabCode: 'notice' | 'terms' | 'claims' | 'services' | 'disclosure';
  tabName: string;
  /** HTML. */
  tabContent: string;
}

export const getProductPage: Call<
  { productCode: string },
  Omit<ListedProduct, 'salesRank'> & { tabDtos: ProductTab[] }
> = {
  method: 'GET',
  paths: ['/api/product/querproduct'],
  access: 'anyone',
};

/** What every page that sells must say of the broker. */
export interface Broker {
  name: string;
  licence: string;
  icp?: string;
  logoUrl?: string;
  hotline: string;
  hours: string;
  sandbox: boolean;
}

export const getBroker: Call<object, Broker> = {
  method: 'GET',
  paths: ['/api/broker/queryBroker'],
  access: 'anyone',
};
