import type { getPlans } from '@baodan/api-client';
import { checkPeriod, listErrors, periodDays } from '@baodan/validators';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { inLanguage } from '../localized';
import { toYuan } from '../pricing/money';
import { fullRateFen } from '../pricing/price';
import type { PlanFile } from './product-schema';
import type { TravelProduct } from './read-folder';
import { limitsOf } from './rules';

/** `path` is where the request holds the code. */
export function findPlan(product: TravelProduct, code: string, path = 'planCode'): PlanFile {
  const plan = product.plans.find((candidate) => candidate.code === code);
  if (!plan) throw new Refusal('refused', [{ path, code: 'plan.required', severity: 'error' }]);
  return plan;
}

export const fromPriceFen = (plan: PlanFile) => fullRateFen(plan, 1);

export const listPlans: Handler<typeof getPlans> = (context, input, { language }) => {
  const { productCode, startDate = '', endDate = '' } = input;
  const product = context.catalogue.travelOnSale(productCode);
  let days = 1;
  if (startDate || endDate) {
    const limits = limitsOf(product, context.now());
    refuseIfAny(listErrors('', checkPeriod({ startDate, endDate }, limits)));
    days = periodDays(startDate, endDate);
  }
  return product.plans.map((plan) => ({
    planCode: plan.code,
    planName: inLanguage(plan.name, language),
    premium: toYuan(fullRateFen(plan, days)),
    medicalCoverEuros: plan.medicalCoverEuros,
    recommended: plan.recommended ?? false,
    benefits: product.benefits.map(({ code, name, headline = false }) => ({
      code,
      name: inLanguage(name, language),
      sumInsured: plan.sums[code] ?? 0,
      headline,
    })),
  }));
};
