import type { getRules, InsuranceRules } from '@baodan/api-client';
import { chinaDate, LIMITS, type Occupations, type SumLimit } from '@baodan/validators';
import type { Handler } from '../../platform/http/operation';
import { inLanguage } from '../../platform/localized';
import type { Context } from '../context';
import { editionOn } from '../pricing/edition';
import { assumedOf } from '../pricing/units';
import { mandatoryDocumentIds } from './documents';
import { occupationsOf } from './occupations';
import { describeOptions } from './options';
import type { PlanFile } from './product-schema';
import type { Product } from './product';
import { ageNotesOf, goesByAge } from './sums';
import { needsPassport, otherPlansOf, territoryOf, tripPlan } from './territory';

type Rules = Omit<InsuranceRules, 'ageBands' | 'sums' | 'options'>;

export type Limits = Rules & { sums: SumLimit[]; occupations: Occupations | undefined };

/** The arguments of the rules: the server checks with the same ones that it gives to browsers. */
export function rulesOf(product: Product, now: Date): Rules {
  const { family, risk, traits } = product;
  const { age: ageRule = LIMITS.defaultAgeRange, ...limits } = product.limits;
  const noPassport = (traits.isTrip && !needsPassport(product)) || undefined;
  const unasked = product.bulk ? ['relationship'] : noPassport ? ['pinyin', 'passportNumber'] : [];
  return {
    ...{ maxInsured: 0, maxTripDays: LIMITS.maxTripDays, excludedDestinations: [] },
    ...limits,
    ...{ family, ageRule, noPassport },
    holderType: product.bulk ? 'C' : traits.holderType,
    territory: territoryOf(product),
    asks: [
      ...traits.asks.filter((field) => !unasked.includes(field)),
      ...(product.asks ?? []),
      ...(traits.rate === 'occupationClass' ? (['mobile'] as const) : []),
    ],
    hasBeneficiaries: product.benefits.some(({ kind }) => kind === 'death'),
    hasGates: !traits.isTrip || Boolean(risk) || undefined,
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
// A plan alone is no key: a product shares its plans with those that are based on it.
const latest = new WeakMap<Product, Map<PlanFile | undefined, Limits>>();

export function limitsOf(product: Product, now: Date, plan?: PlanFile): Readonly<Limits> {
  const byPlan = latest.get(product) ?? new Map<PlanFile | undefined, Limits>();
  const known = byPlan.get(plan);
  if (known?.today === chinaDate(now)) return known;
  const limits = {
    ...rulesOf(product, now),
    sums: sumLimitsOf(product, plan),
    occupations: product.traits.asks.includes('occupationCode')
      ? occupationsOf(product)
      : undefined,
  };
  latest.set(product, byPlan.set(plan, limits));
  return limits;
}

/** Nothing, if an age band or an occupation is enough for a quote. */
function pricedBy(product: Product): InsuranceRules['pricedBy'] {
  const people =
    product.traits.rate === 'occupationClass'
      ? [{ occupationCode: 'any' }]
      : (product.ageBands ?? []).map(({ code }) => ({ ageBand: code }));
  const fields = product.editions.flatMap((edition) =>
    people.flatMap((person) => assumedOf(product, edition, person)),
  );
  return fields.length > 0 ? [...new Set(fields)] : undefined;
}

export const describeRules: Handler<Context, typeof getRules> = (context, input, { language }) => {
  const product = context.catalogue.current(input.productCode);
  const { ageBands = [], limits, plans } = product;
  const rules = rulesOf(product, context.now());
  const options = describeOptions(product, editionOn(product, rules.today), language);
  const otherPlans = otherPlansOf(product, context.catalogue.all).map((plan) =>
    tripPlan(plan, language),
  );
  const hasUsualSums =
    !product.sumsByAge && (!product.traits.isTrip || product.benefits.some(goesByAge));
  const sums = sumLimitsOf(product).map((sum) => ({
    ...sum,
    name: inLanguage(sum.name, language),
  }));
  return {
    ...rules,
    pricedBy: pricedBy(product),
    firstPlanCode: (plans.find(({ recommended }) => recommended) ?? plans[0])?.code,
    ...(otherPlans.length > 0 && { otherPlans }),
    ...(!hasUsualSums && {
      ageNotes: ageNotesOf(product).map((note) => ({
        ...note,
        text: inLanguage(note.text, language),
      })),
    }),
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
