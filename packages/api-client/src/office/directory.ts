import type { Call } from '../contract/call';
import type { ChannelKey } from '../contract/channel-account';
import type { SellingWay } from '../contract/channels';
import type { Role } from '../contract/logins';
import type { Page } from '../contract/records';

// Sellers, channels and logins. In a change, a field that is left out stays, and a list replaces the
// old one. `products: ['all']` grants everything. No call that answers with a secret is `isOnce`, since
// that would store the answer.

export interface ListedSeller {
  sellerId: string;
  name: string;
  /** Null for all. */
  products: string[] | null;
  labels: string[];
}

export interface ListedChannel {
  channelId: string;
  name: string;
  sellerId: string;
  origins: string[];
  /** Null for all. */
  products: string[] | null;
  ways: SellingWay[];
  webhookUrl: string | null;
  keys: ChannelKey[];
}

export interface ListedLogin {
  loginName: string;
  role: Exclude<Role, 'holder'>;
  sellerId?: string;
  channelId?: string;
  isDisabled: boolean;
  hasSecondFactor: boolean;
}

export interface Directory {
  sellers: ListedSeller[];
  channels: ListedChannel[];
  logins: ListedLogin[];
  /** All that can be granted, on sale or not. */
  products: { productCode: string; productName: string }[];
}

export interface SellerSettings {
  sellerId: string;
  name?: string;
  products?: string[];
  labels?: string[];
}

export interface ChannelSettings {
  channelId: string;
  name?: string;
  sellerId?: string;
  origins?: string[];
  products?: string[];
  ways?: SellingWay[];
  /** Empty for none. */
  webhookUrl?: string;
}

export interface ChannelSecrets {
  key: string;
  webhookSecret: string;
}

export const getDirectory: Call<object, Directory> = {
  method: 'POST',
  paths: ['/api/office/queryDirectory'],
  access: 'operator',
};

export const createSeller: Call<SellerSettings, null> = {
  method: 'POST',
  paths: ['/api/office/addSeller'],
  access: 'operator',
  isOnce: true,
};

export const updateSeller: Call<SellerSettings, null> = {
  method: 'POST',
  paths: ['/api/office/changeSeller'],
  access: 'operator',
};

export const getSellerLink: Call<
  { sellerId: string; productCode: string },
  { url: string; html: string }
> = {
  method: 'POST',
  paths: ['/api/office/querySellerLink'],
  access: 'operator',
};

/** It needs a seller and an origin. The reply is the only time that its secrets are shown. */
export const createChannel: Call<ChannelSettings, ChannelSecrets> = {
  method: 'POST',
  paths: ['/api/office/addChannel'],
  access: 'operator',
};

export const updateChannel: Call<ChannelSettings, null> = {
  method: 'POST',
  paths: ['/api/office/changeChannel'],
  access: 'operator',
};

/** Its keys and its webhook secret stop working at once. */
export const renewChannelSecrets: Call<{ channelId: string }, ChannelSecrets> = {
  method: 'POST',
  paths: ['/api/office/renewChannelSecrets'],
  access: 'operator',
};

export const addKeyOfChannel: Call<{ channelId: string }, { id: string; key: string }> = {
  method: 'POST',
  paths: ['/api/office/addChannelKey'],
  access: 'operator',
};

export const revokeKeyOfChannel: Call<{ channelId: string; keyId: string }, null> = {
  method: 'POST',
  paths: ['/api/office/revokeChannelKey'],
  access: 'operator',
};

export const listChannelStaff: Call<
  { channelId: string; page?: number },
  Page<{ staffNo: string; name: string; office: string }>
> = {
  method: 'POST',
  paths: ['/api/office/queryChannelStaff'],
  access: 'operator',
};

/** Answers with its password. */
export const createLogin: Call<
  {
    loginName: string;
    role: 'seller' | 'channel' | 'operator';
    sellerId?: string;
    channelId?: string;
  },
  string
> = {
  method: 'POST',
  paths: ['/api/office/addLogin'],
  access: 'operator',
};

/** It keeps its password, and is unlocked. */
export const enableLogin: Call<{ loginName: string }, null> = {
  method: 'POST',
  paths: ['/api/office/enableLogin'],
  access: 'operator',
};

/** For another operator, who has lost their phone. */
export const resetSecondFactor: Call<{ loginName: string }, null> = {
  method: 'POST',
  paths: ['/api/office/resetSecondFactor'],
  access: 'operator',
};
