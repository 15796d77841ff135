import type { Call } from '../contract/call';
import type { Page } from '../contract/records';

export interface ListedJob {
  jobId: string;
  name: string;
  hasGivenUp: boolean;
  tries: number;
  /** The id of what it works on. */
  subject?: string;
  /** If that is an order. */
  policyId?: string;
  reason?: string;
}

/** Paid over ten minutes ago, with no policy. */
export interface OverdueOrder {
  policyId: string;
  orderNo: string;
  productName: string;
  holderName: string;
  totalPremium: number;
  paidAt: string;
  /** It changes a policy, and so needs no number. */
  isEndorsement: boolean;
}

export const listFailingJobs: Call<{ page?: number }, Page<ListedJob> & { total: number }> = {
  method: 'POST',
  paths: ['/api/office/queryFailingJobs'],
  access: 'operator',
};

/** Takes a job’s id, or `all`. Answers with how many will run again. */
export const retryFailingJobs: Call<{ jobId: string }, number> = {
  method: 'POST',
  paths: ['/api/office/retryJobs'],
  access: 'operator',
};

export const listOverdueOrders: Call<{ page?: number }, Page<OverdueOrder> & { total: number }> = {
  method: 'POST',
  paths: ['/api/office/queryOverdueOrders'],
  access: 'operator',
};

/** Under the number that its insurer has confirmed by other means. */
export const issueOverdueOrder: Call<{ policyId: string; policyNo: string }, null> = {
  method: 'POST',
  paths: ['/api/office/issueOrder'],
  access: 'operator',
  isOnce: true,
};

/** Once its insurer has confirmed that there is no policy. */
export const refundOverdueOrder: Call<{ policyId: string }, null> = {
  method: 'POST',
  paths: ['/api/office/refundOrder'],
  access: 'operator',
  isOnce: true,
};
