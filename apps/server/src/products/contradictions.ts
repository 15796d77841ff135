import type { GroupFile, PlanFile, TravelFile } from './product-schema';
import type { Mistake } from './read-yaml';

function* repeatedCodes(product: TravelFile): Generator<Mistake> {
  for (const section of ['ageBands', 'benefits', 'plans', 'documents'] as const) {
    const codes = product[section].map(({ code }) => code);
    const at = codes.findIndex((code, index) => codes.indexOf(code) < index);
    if (at >= 0) yield { path: `${section}[${at}].code`, message: 'is used twice' };
  }
}

function* gapsInAgeBands({ ageBands, limits }: TravelFile): Generator<Mistake> {
  let covered = -1;
  for (const [at, { maxYears }] of ageBands.entries()) {
    if (maxYears <= covered) {
      yield { path: `ageBands[${at}].maxYears`, message: 'must be above that of the band before' };
    }
    covered = maxYears;
  }
  if (covered < limits.age.maxYears) {
    yield { path: 'ageBands', message: `must reach the age limit of ${limits.age.maxYears}` };
  }
}

function* gapsInPlan(plan: PlanFile, path: string, product: TravelFile): Generator<Mistake> {
  for (const code of Object.keys(plan.sums)) {
    if (!product.benefits.some((benefit) => benefit.code === code)) {
      yield { path: `${path}.sums.${code}`, message: 'is not the code of a benefit' };
    }
  }
  for (const kind of ['medical', 'repatriation']) {
    if (!product.benefits.some((benefit) => benefit.kind === kind && plan.sums[benefit.code])) {
      yield { path: `${path}.sums`, message: `must include a benefit of kind ${kind}` };
    }
  }
  const rates = `${path}.rates.tripDays`;
  for (const [days, premium] of Object.entries(plan.rates.tripDays)) {
    if (!/^[1-9]\d*$/.test(days))
      yield { path: rates, message: `has "${days}" for a number of days` };
    if (premium === 0) yield { path: `${rates}.${days}`, message: 'must be more than 0' };
  }
  const { termMonths } = product.limits;
  const maxTripDays = termMonths ? Math.ceil(termMonths * 30.5) : product.limits.maxTripDays;
  if (!Object.keys(plan.rates.tripDays).some((days) => Number(days) >= maxTripDays)) {
    yield { path: rates, message: `must reach the longest cover, ${maxTripDays} days` };
  }
}

function* gapsInDocuments({ documents, reading }: TravelFile): Generator<Mistake> {
  for (const [at, { text, file, link }] of documents.entries()) {
    if ([text, file, link].filter(Boolean).length !== 1) {
      yield { path: `documents[${at}]`, message: 'must have one of text, file and link' };
    }
  }
  const at =
    reading?.fixedList?.findIndex((code) => !documents.some((one) => one.code === code)) ?? -1;
  if (at >= 0) yield { path: `reading.fixedList[${at}]`, message: 'is not the code of a document' };
}

function* repeatedOccupations({ occupations }: GroupFile): Generator<Mistake> {
  const seen = new Set<string>();
  for (const [t, trade] of occupations.entries()) {
    for (const [f, field] of trade.fields.entries()) {
      for (const [o, { code }] of field.occupations.entries()) {
        const path = `occupations[${t}].fields[${f}].occupations[${o}].code`;
        if (seen.has(code)) yield { path, message: 'is used twice' };
        seen.add(code);
      }
    }
  }
}

/** Mistakes that lie between the fields of a product, and would otherwise show only in a sale. */
export function* contradictions(product: TravelFile | GroupFile): Generator<Mistake> {
  if (product.family !== 'travel') {
    yield* repeatedOccupations(product);
    return;
  }
  yield* repeatedCodes(product);
  yield* gapsInAgeBands(product);
  yield* gapsInDocuments(product);
  for (const [at, plan] of product.plans.entries())
    yield* gapsInPlan(plan, `plans[${at}]`, product);
}
