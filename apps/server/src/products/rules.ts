import type { getRules, InsuranceRules } from '@baodan/api-client';
import { chinaDate, LIMITS, type Occupations, type SumLimit } from '@baodan/validators';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import { mandatoryDocumentIds } from './documents';
import { FAMILIES } from './families';
import { occupationsOf } from './occupations';
import type { PlanFile } from './product-schema';
import type { Product } from './read-folder';

type Rules = Omit<InsuranceRules, 'ageBands' | 'sums' | 'options'>;

export type Limits = Rules & { sums: SumLimit[]; occupations: Occupations | undefined };

/** The arguments of the rules: the server checks with the same ones that it gives to browsers. */
export function rulesOf(product: Product, now: Date): Rules {
  const { family, risk } = product;
  const { age: ageRule = LIMITS.defaultAgeRange, ...limits } = product.limits;
  const { holderType, asks, rate } = product.bulk
    ? { ...FAMILIES[family], holderType: 'C' as const, asks: [] }
    : FAMILIES[family];
  return {
    ...{ maxInsured: 0, maxTripDays: LIMITS.maxTripDays, excludedDestinations: [] },
    ...limits,
    ...{ family, ageRule, holderType },
    asks: [
      ...asks,
      ...(product.asks ?? []),
      ...(rate === 'occupationClass' ? (['mobile'] as const) : []),
    ],
    hasBeneficiaries: product.benefits.some(({ kind }) => kind === 'death'),
    hasGates: family !== 'travel' || Boolean(risk) || undefined,
    today: chinaDate(now),
    mandatoryMaterialIds: mandatoryDocumentIds(product),
  };
}

/** The sums that the buyer chooses. With no plan, each goes as high as any plan's. */
export const sumLimitsOf = ({ benefits, plans }: Product, plan?: PlanFile) =>
  benefits.flatMap(({ code, name, minSum: min }) =>
    min === undefined
      ? []
      : {
          code,
          name,
          min,
          max: Math.max(...(plan ? [plan] : plans).map(({ sums }) => sums?.[code] ?? 0)),
        },
  );

// Working them out would be a fifth of every quote, and they change only with the day.
const latest = new WeakMap<Product | PlanFile, Limits>();

export function limitsOf(product: Product, now: Date, plan?: PlanFile): Readonly<Limits> {
  const known = latest.get(plan ?? product);
  if (known?.today === chinaDate(now)) return known;
  const limits = {
    ...rulesOf(product, now),
    sums: sumLimitsOf(product, plan),
    occupations: occupationsOf(product),
  };
  latest.set(plan ?? product, limits);
  return limits;
}

export const describeRules: Handler<typeof getRules> = (context, input, { language }) => {
  const product = context.catalogue.current(input.productCode);
  const { ageBands = [], limits } = product;
  const options = product.benefits.flatMap(({ code, name, optionalPercent: percent }) =>
    percent ? { code, name: inLanguage(name, language), percent } : [],
  );
  const sums = sumLimitsOf(product).map((sum) => ({
    ...sum,
    name: inLanguage(sum.name, language),
  }));
  return {
    ...rulesOf(product, context.now()),
    ...(sums.length > 0 && { sums }),
    ...(options.length > 0 && { options }),
    ageBands: ageBands.map(({ code, name, maxYears }, at) => ({
      code,
      name: inLanguage(name, language),
      minYears: (ageBands[at - 1]?.maxYears ?? (limits.age?.minYears ?? 0) - 1) + 1,
      maxYears,
    })),
  };
};
