import type { getRules, InsuranceRules, InsuredRules } from '@baodan/api-client';
import { chinaDate, type ExtraField } from '@baodan/validators';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import { mandatoryDocumentIds } from './documents';
import type { Product, TravelProduct } from './read-folder';

export type Limits = Omit<InsuranceRules, 'ageBands'>;

const askedBy = (product: Product): ExtraField[] =>
  product.family === 'travel'
    ? ['pinyin', 'passportNumber', 'relationship']
    : ['occupationCode', ...(product.asks ?? []), 'mobile'];

/** The arguments of the rules: the server checks with the same ones that it gives to browsers. */
export function insuredRulesOf(product: Product, now: Date): InsuredRules {
  const { age: ageRule, ...limits } = product.limits;
  return {
    ...limits,
    family: product.family,
    ageRule,
    asks: askedBy(product),
    today: chinaDate(now),
  };
}

export function limitsOf(product: TravelProduct, now: Date): Limits {
  const { maxTripDays, maxLeadDays, termMonths, employeesOnly, seniorTrip, excludedDestinations } =
    product.limits;
  return {
    ...insuredRulesOf(product, now),
    ...{ maxTripDays, maxLeadDays, termMonths, employeesOnly, seniorTrip, excludedDestinations },
    mandatoryMaterialIds: mandatoryDocumentIds(product),
  };
}

export const describeRules: Handler<typeof getRules> = (context, input, { language }) => {
  const product = context.catalogue.onSale(input.productCode);
  if (product.family !== 'travel') return insuredRulesOf(product, context.now());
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
