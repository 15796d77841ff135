import type { RecordKind } from '@baodan/api-client';
import { pathWith } from '../shell/page-url';

export const orderPath = (policyId: string) => pathWith('/order/details', { policyId });
export const endorsementPath = (batchId: string) => pathWith('/correct/details', { batchId });
export const policyPath = (policyNo: string | undefined) =>
  pathWith('/policyInfo/index', { policyNo });
export const claimsPath = (policyNo: string) => pathWith('/policyInfo/claims', { policyNo });
export const endorsePath = (policyNo: string | undefined) =>
  pathWith('/correct/index', { policyNo });
export const endorsedPath = (batchId: string) => pathWith('/batch-result', { batchId });

export const statementPath = (month: string, party?: string) =>
  pathWith('/office/statements', { month, party });
export const SEARCH_PATH = '/office/search';

export const LIST_PATHS: Record<RecordKind, string> = {
  orders: '/order',
  policies: '/policyManage',
  endorsements: '/correctManage',
  quotations: '/priceManage',
};
