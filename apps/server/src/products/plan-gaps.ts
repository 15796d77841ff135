import { FAMILIES } from './families';
import type { PlanFile, ProductFile } from './product-schema';
import type { Mistake } from './read-yaml';

function* gapsInSums(
  { sums }: PlanFile,
  path: string,
  { benefits, family }: ProductFile,
): Generator<Mistake, void, void> {
  if (!sums) return yield { path, message: 'is missing' };
  for (const [code, sum] of Object.entries(sums)) {
    const benefit = benefits.find((one) => one.code === code);
    if (!benefit) yield { path: `${path}.${code}`, message: 'is not the code of a benefit' };
    else if (sum < (benefit.minSum ?? 0))
      yield { path: `${path}.${code}`, message: 'must not be below its minSum' };
  }
  for (const kind of family === 'travel' ? ['medical', 'repatriation'] : []) {
    if (!benefits.some((benefit) => benefit.kind === kind && sums[benefit.code]))
      yield { path, message: `must include a benefit of kind ${kind}` };
  }
  const chosen = benefits.find(
    ({ code, minSum }) => minSum !== undefined && (family !== 'group-property' || !sums[code]),
  );
  if (chosen)
    yield {
      path,
      message: `cannot let the buyer choose ${chosen.code}: that needs a group-property product, and a sum in every plan`,
    };
}

function* gapsInTripRates(
  lengths: string[],
  path: string,
  { limits }: ProductFile,
): Generator<Mistake, void, void> {
  const odd = lengths.find((days) => !/^[1-9]\d*$/.test(days));
  if (odd !== undefined) yield { path, message: `has "${odd}" for a number of days` };
  const longest = limits.termMonths
    ? Math.ceil(limits.termMonths * 30.5)
    : (limits.maxTripDays ?? 0);
  if (!lengths.some((days) => Number(days) >= longest))
    yield { path, message: `must reach the longest cover, ${longest} days` };
}

/** What would leave a plan without a sum or a price for something that the product sells. */
export function* gapsInPlan(
  plan: PlanFile,
  path: string,
  product: ProductFile,
): Generator<Mistake, void, void> {
  yield* gapsInSums(plan, `${path}.sums`, product);
  const { family, limits, ageBands = [] } = product;
  if (family === 'travel' && plan.medicalCoverEuros === undefined)
    yield {
      path: `${path}.medicalCoverEuros`,
      message: 'is missing, and a travel product needs it',
    };

  const { rate } = FAMILIES[family];
  const [rates, where] = [plan.rates[rate], `${path}.rates.${rate}`];
  if (!rates)
    return yield { path: where, message: `is missing, and a ${family} product is priced by it` };
  for (const [key, premium] of Object.entries(rates))
    if (premium === 0) yield { path: `${where}.${key}`, message: 'must be more than 0' };
  if (rate === 'tripDays') return yield* gapsInTripRates(Object.keys(rates), where, product);
  const needed = {
    ageBand: ageBands.map(({ code }) => code),
    occupationClass: limits.occupationClasses ?? [],
    perThousand: Object.keys(plan.sums ?? {}),
  };
  const missing = needed[rate].find((key) => !(key in rates));
  if (missing !== undefined) yield { path: where, message: `has no rate for ${missing}` };
}
