import { listEndorsements, listOrders, listPolicies, listQuotations } from '@baodan/api-client';

export const LIST_CALLS = {
  orders: listOrders,
  policies: listPolicies,
  endorsements: listEndorsements,
  quotations: listQuotations,
};
