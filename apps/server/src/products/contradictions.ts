import { FAMILIES } from './families';
import { gapsInPlan } from './plan-gaps';
import type { ProductFile } from './product-schema';
import type { Mistake } from './read-yaml';

/** The portal's and the travel site's own first segments. */
const TAKEN_PAGES =
  /^(?:index|sd|login|404|success|insure(?:Error|Success)|error|ieError|result(?:-\w+)?|batch-result|wx-guide|uploadPDF|tools|priceManage|order|policyManage|correct(?:Manage)?|policyInfo|premium|bbc-create|balance|operator|astp|vasco|alyl-travel|portal|travel-site|publicCodeFiles)$/i;

function* gapsForFamily(product: ProductFile): Generator<Mistake> {
  for (const path of FAMILIES[product.family].needs) {
    const value = path
      .split('.')
      .reduce<unknown>((parent, name) => (parent as Record<string, unknown>)[name], product);
    if (value === undefined)
      yield { path, message: `is missing, and a ${product.family} product needs it` };
  }
  const { minInsured = 0, maxInsured = Infinity } = product.limits;
  if (minInsured > maxInsured)
    yield { path: 'limits.minInsured', message: 'must not be above maxInsured' };
  if (product.bulk && (product.family !== 'medical' || maxInsured > 200))
    yield { path: 'bulk', message: 'needs a medical product with a maxInsured of 200 or fewer' };
  const optional = product.benefits.findIndex(({ optionalPercent }) => optionalPercent);
  if (optional >= 0 && product.family !== 'corporate-health')
    yield {
      path: `benefits[${optional}].optionalPercent`,
      message: 'needs a corporate-health product',
    };
  const taken = (product.pageName ? [product.pageName] : product.codes).find((name) =>
    TAKEN_PAGES.test(name),
  );
  if (taken)
    yield {
      path: product.pageName ? 'pageName' : 'codes',
      message: `would be the page /${taken}, which is taken. Give another pageName`,
    };
}

function* repeatedCodes(product: ProductFile): Generator<Mistake> {
  for (const section of ['ageBands', 'benefits', 'plans', 'documents'] as const) {
    const codes = product[section]?.map(({ code }) => code) ?? [];
    const at = codes.findIndex((code, index) => codes.indexOf(code) < index);
    if (at >= 0) yield { path: `${section}[${at}].code`, message: 'is used twice' };
  }
}

function* gapsInAgeBands({ ageBands, limits: { age } }: ProductFile): Generator<Mistake> {
  if (!ageBands || !age) return;
  let covered = -1;
  for (const [at, { maxYears }] of ageBands.entries()) {
    if (maxYears <= covered)
      yield { path: `ageBands[${at}].maxYears`, message: 'must be above that of the band before' };
    covered = maxYears;
  }
  if (covered < age.maxYears)
    yield { path: 'ageBands', message: `must reach the age limit of ${age.maxYears}` };
}

function* gapsInDocuments({ documents, reading }: ProductFile): Generator<Mistake> {
  for (const [at, { text, file, link }] of documents.entries()) {
    if ([text, file, link].filter(Boolean).length !== 1) {
      yield { path: `documents[${at}]`, message: 'must have one of text, file and link' };
    }
  }
  const at =
    reading?.fixedList?.findIndex((code) => !documents.some((one) => one.code === code)) ?? -1;
  if (at >= 0) yield { path: `reading.fixedList[${at}]`, message: 'is not the code of a document' };
}

function* repeatedOccupations({ occupations = [] }: ProductFile): Generator<Mistake> {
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
export function* contradictions(product: ProductFile): Generator<Mistake> {
  yield* gapsForFamily(product);
  yield* repeatedCodes(product);
  yield* repeatedOccupations(product);
  yield* gapsInAgeBands(product);
  yield* gapsInDocuments(product);
  for (const [at, plan] of product.plans.entries())
    yield* gapsInPlan(plan, `plans[${at}]`, product);
}
