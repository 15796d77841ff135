import type { getRules, InsuranceRules } from '@baodan/api-client';
import { chinaDate } from '@baodan/validators';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import { mandatoryDocumentIds } from './documents';
import type { TravelProduct } from './read-folder';

export type Limits = Omit<InsuranceRules, 'ageBands'>;

/** The arguments of the rules: the server checks with the same ones that it gives to browsers. */
export function limitsOf(product: TravelProduct, now: Date): Limits {
  const { age, ...limits } = product.limits;
  return {
    ...limits,
    ageRule: age,
    today: chinaDate(now),
    mandatoryMaterialIds: mandatoryDocumentIds(product),
  };
}

export const describeRules: Handler<typeof getRules> = (context, input, { language }) => {
  const product = context.catalogue.travelOnSale(input.productCode);
  return {
    ...limitsOf(product, context.now()),
    ageBands: product.ageBands.map(({ code, name, maxYears }, at) => ({
      code,
      name: inLanguage(name, language),
      minYears: (product.ageBands[at - 1]?.maxYears ?? (product.limits.age.minYears ?? 0) - 1) + 1,
      maxYears,
    })),
  };
};
