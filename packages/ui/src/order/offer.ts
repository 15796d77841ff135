import type {
  Agreement,
  InsuranceRules,
  Material,
  PayMethod,
  Plan,
  Product,
} from '@baodan/api-client';
import type { OccupationNode, Occupations } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';

/** What is on sale, in one language. */
export interface Offer {
  language: Language;
  product: Product;
  rules: InsuranceRules & { occupations?: Occupations };
  occupationTree?: OccupationNode[];
  /** At their lowest prices. */
  plans: Plan[];
  documents: Material[];
  reading: Omit<Agreement, 'materialDtoList'>;
  payMethods: PayMethod[];
}
