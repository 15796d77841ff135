import type { Call } from './call';
import type { OrderKey } from './orders';

export interface IssuedPolicy {
  policyNo: string;
  /** Its order's eight digits, to say on the phone. They open nothing. */
  orderNo?: string;
  /** Signed, and soon expired. From 24 hours after issue it needs the `Order-Token`. */
  pdfUrl?: string;
}

/** Pending until the policy is issued. */
export const getPolicyResult: Call<OrderKey, IssuedPolicy> = {
  method: 'POST',
  paths: ['/api/policy/queryPolicyResult'],
  access: 'order-id',
};

export const getPolicyPdf: Call<{ policyNo: string; expires: string; signature: string }, File> = {
  method: 'GET',
  paths: ['/api_xxpl/policy/pdfPreview/{policyNo}'],
  access: 'signed-link',
  reply: 'file',
};
