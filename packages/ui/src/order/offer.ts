import type { InsuranceRules, Material, PayMethod, Plan, Product } from '@baodan/api-client';

/** What is on sale, in the buyer's language. */
export interface Offer {
  product: Product;
  rules: InsuranceRules;
  /** At their lowest prices. */
  plans: Plan[];
  documents: Material[];
  payMethods: PayMethod[];
}
