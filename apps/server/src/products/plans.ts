import type { Benefit, getPlans } from '@baodan/api-client';
import { checkPeriod, listErrors, periodDays, type Tier } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { inLanguage } from '../localized';
import { toYuan } from '../pricing/money';
import { fromPriceFen } from '../pricing/rates';
import type { PlanFile } from './product-schema';
import type { Product } from './read-folder';
import { rulesOf } from './rules';

/** `path` is where the request holds the code. */
export function findPlan(product: Product, code: string, path = 'planCode'): PlanFile {
  const plan = product.plans.find((candidate) => candidate.code === code);
  if (!plan) throw new Refusal('refused', [{ path, code: 'plan.required', severity: 'error' }]);
  return plan;
}

/** Refuses a tier whose plan or option the product does not have. */
export function requireKnownTiers(product: Product, tiers: Tier[] = [], path = 'tiers'): void {
  for (const [at, { planCode, options }] of tiers.entries()) {
    findPlan(product, planCode, `${path}[${at}].planCode`);
    if (
      !options.every((option) =>
        product.benefits.some(({ code, optionalPercent }) => code === option && optionalPercent),
      )
    )
      throw new Refusal('refused', [
        { path: `${path}[${at}].options`, code: 'value.invalid', severity: 'error' },
      ]);
  }
}

export const benefitsOf = (
  { benefits }: Product,
  { sums }: PlanFile,
  language: Language,
): Benefit[] =>
  benefits.map(({ code, name, headline = false, minSum }) => ({
    code,
    name: inLanguage(name, language),
    sumInsured: sums?.[code] ?? 0,
    headline,
    ...(minSum !== undefined && { isChosen: true }),
  }));

export const listPlans: Handler<typeof getPlans> = (context, input, { language }) => {
  const { productCode, startDate = '', endDate = '' } = input;
  const product = context.catalogue.onSale(productCode);
  let days = 1;
  if (startDate || endDate) {
    const limits = rulesOf(product, context.now());
    refuseIfAny(listErrors('', checkPeriod({ startDate, endDate }, limits)));
    days = periodDays(startDate, endDate);
  }
  return product.plans.map((plan) => ({
    planCode: plan.code,
    planName: inLanguage(plan.name, language),
    premium: toYuan(fromPriceFen(product, plan, days)),
    medicalCoverEuros: plan.medicalCoverEuros ?? 0,
    recommended: plan.recommended ?? false,
    benefits: benefitsOf(product, plan, language),
  }));
};
