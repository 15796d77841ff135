import type { Call } from '../contract/call';
import type { Page } from '../contract/records';
import type { StatementLine, StatementTotals } from '../partner/contract';

// Commission, and the statements that it leads to. A month is `YYYY-MM`, and amounts are yuan.

export interface CommissionRate {
  rateId: number;
  /** `channel:{id}` or `seller:{id}`, or `broker` for what the product's insurer pays. */
  earner: string;
  /** Each of these is left out to mean any. Only an insurer's rate can name a plan. */
  productCode?: string;
  planCode?: string;
  firstDay?: string;
  lastDay?: string;
  percent: number;
}

export interface RateBook {
  rates: CommissionRate[];
  /** Empty for anyone but an operator. */
  earners: { earner: string; name: string }[];
  products: {
    code: string;
    name: string;
    insurerName: string;
    plans: { code: string; name: string }[];
  }[];
}

/** A seller or a channel gets its own, whichever `earner` it names. */
export const getRates: Call<{ earner?: string }, RateBook> = {
  method: 'POST',
  paths: ['/api/office/queryRates'],
  access: 'staff',
};

/** It takes the place of one for the same earner, product, plan and days. No sale so far changes. */
export const setRate: Call<
  Omit<CommissionRate, 'rateId' | 'percent'> & { percent?: number },
  null
> = {
  method: 'POST',
  paths: ['/api/office/setRate'],
  access: 'operator',
};

export const removeRate: Call<{ rateId: number }, null> = {
  method: 'POST',
  paths: ['/api/office/removeRate'],
  access: 'operator',
};

export interface EarlierSales {
  /** Those that have none of this earner's commission, and were paid on a day for which it now has a rate. */
  sales: number;
  /** What they have kept after changes and refunds, and the commission on that. */
  premium: number;
  commission: number;
  /** How many more have no commission, and no rate for their day. */
  unrated: number;
}

export const findEarlierSales: Call<{ earner: string }, EarlierSales> = {
  method: 'POST',
  paths: ['/api/office/queryEarlierSales'],
  access: 'operator',
};

/** Books their commission in the running month, for up to a thousand sales. Gives how many are left. */
export const applyRates: Call<{ earner: string }, number> = {
  method: 'POST',
  paths: ['/api/office/applyRates'],
  access: 'operator',
};

export interface StatementKey {
  month: string;
  /** `channel:{id}`, `seller:{id}` or `insurer:{id}`. A seller or a channel can name only itself. */
  party: string;
}

export interface StatementHead extends StatementKey, StatementTotals {
  name: string;
  /** For an operator: how many of its sales have no rate, and can still be given one. */
  unrated?: number;
  /** When an operator marked it settled. An ISO 8601 moment. */
  settledAt?: string;
}

export interface MonthsStatements {
  month: string;
  /** From the running month back to that of the first sale. */
  months: string[];
  /** The earliest closed one in which something is owed and not settled. */
  unsettledMonth?: string;
  /** An operator gets those that have lines, and anyone else their own. */
  statements: StatementHead[];
}

/** Of the running month, unless another is given. */
export const listStatements: Call<{ month?: string }, MonthsStatements> = {
  method: 'POST',
  paths: ['/api/office/queryStatements'],
  access: 'staff',
};

/** Oldest first. */
export const listStatementLines: Call<StatementKey & { page?: number }, Page<StatementLine>> = {
  method: 'POST',
  paths: ['/api/office/queryStatementLines'],
  access: 'staff',
};

export const exportStatement: Call<StatementKey, File> = {
  method: 'POST',
  paths: ['/api/office/exportStatement'],
  access: 'staff',
  reply: 'file',
};

/** Every party's totals for a month, as one sheet. */
export const exportStatements: Call<{ month: string }, File> = {
  method: 'POST',
  paths: ['/api/office/exportStatements'],
  access: 'operator',
  reply: 'file',
};

/** Gives a link that shows this one statement for 60 days, to a party that has no login. */
export const shareStatement: Call<StatementKey, string> = {
  method: 'POST',
  paths: ['/api/office/shareStatement'],
  access: 'operator',
};

/** `replaces` puts a mistyped reference right. Without it, one that is settled under another is refused. */
export const settleStatement: Call<StatementKey & { reference: string; replaces?: string }, null> =
  {
    method: 'POST',
    paths: ['/api/office/settleStatement'],
    access: 'operator',
  };
