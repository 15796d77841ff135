import type { Call } from '../contract/call';
import type { Page } from '../contract/records';

// Balances and vouchers. Amounts are yuan. A bank's reference can be booked only once.

export type PrepaidKind = 'balance' | 'voucher';

export interface PrepaidKey {
  kind: PrepaidKind;
  /** What its owner types to pay. */
  account: string;
}

export interface PrepaidAccount extends PrepaidKey {
  /** A voucher pays only for a policyholder of this name. */
  payer: string;
  sellerId: string | null;
  channelId: string | null;
  available: number;
  /** By wrong passwords. */
  isLocked: boolean;
}

export interface PrepaidRow {
  at: string;
  cause: 'payment' | 'refund' | 'transfer';
  amount: number;
  /** A transfer's reference, or the number of a policy or of an order that has none. */
  reference: string;
  policyId?: string;
}

/** An empty id is nobody. */
export interface BalanceSettings {
  account: string;
  payer?: string;
  sellerId?: string;
  channelId?: string;
}

interface BankTransfer {
  account: string;
  amount: number;
  reference: string;
}

export const listPrepaid: Call<
  { kind: PrepaidKind; search?: string; page?: number },
  Page<PrepaidAccount>
> = {
  method: 'POST',
  paths: ['/api/office/queryPrepaidAccounts'],
  access: 'operator',
};

/** With its rows, newest first. */
export const getPrepaid: Call<
  PrepaidKey & { page?: number },
  PrepaidAccount & { rows: Page<PrepaidRow> }
> = {
  method: 'POST',
  paths: ['/api/office/queryPrepaidAccount'],
  access: 'operator',
};

/** Answers with its password. */
export const openBalance: Call<BalanceSettings, string> = {
  method: 'POST',
  paths: ['/api/office/openBalance'],
  access: 'operator',
};

export const updateBalance: Call<BalanceSettings, null> = {
  method: 'POST',
  paths: ['/api/office/changeBalance'],
  access: 'operator',
};

/** Answers with the new password, and unlocks the account. */
export const resetBalancePassword: Call<{ account: string }, string> = {
  method: 'POST',
  paths: ['/api/office/resetBalancePassword'],
  access: 'operator',
};

/** Answers with what it then has. */
export const topUpBalance: Call<BankTransfer, number> = {
  method: 'POST',
  paths: ['/api/office/topUpBalance'],
  access: 'operator',
  isOnce: true,
};

/** Answers with what is left. */
export const withdrawPrepaid: Call<BankTransfer & { kind: PrepaidKind }, number> = {
  method: 'POST',
  paths: ['/api/office/withdrawPrepaid'],
  access: 'operator',
  isOnce: true,
};

/** Its number is the bank’s reference. */
export const addVoucher: Call<{ account: string; amount: number; payer: string }, null> = {
  method: 'POST',
  paths: ['/api/office/addVoucher'],
  access: 'operator',
  isOnce: true,
};

export const updateVoucher: Call<{ account: string; payer: string }, null> = {
  method: 'POST',
  paths: ['/api/office/changeVoucher'],
  access: 'operator',
};
