import type { QuoteLine } from '@baodan/api-client';
import {
  cleanText,
  fullYears,
  occupationClassLabel,
  periodDays,
  tierNamed,
  type Tier,
  type Cover,
  type Period,
} from '@baodan/validators';
import type { Localized } from '../localized';
import { FAMILIES } from '../products/families';
import { occupationsOf } from '../products/occupations';
import type { PlanFile, ProductFile } from '../products/product-schema';
import { percentOf, toFen } from './money';

/** What one person, or one benefit at one of the premises, costs for the whole period. */
export interface Rate {
  key: Pick<QuoteLine, 'ageBand' | 'occupationClass' | 'benefit' | 'tier'>;
  name: Localized;
  fen: number;
}

export interface Rated {
  birthDate?: string | undefined;
  ageBand?: string | undefined;
  occupationCode?: string | undefined;
  tier?: string | undefined;
}

/** The rate of the shortest bracket that the trip fits in. Keys that are whole numbers come in ascending order. */
const tripRateFen = ({ rates }: PlanFile, days: number) =>
  toFen(Object.entries(rates.tripDays ?? {}).find(([upTo]) => days <= Number(upTo))?.[1] ?? NaN);

function found(rate: Rate | undefined): Rate {
  if (!rate?.fen) throw new Error('Someone who passed the rules has no rate.');
  return rate;
}

function byAge(
  { ageBands = [], family }: ProductFile,
  plan: PlanFile,
  { startDate, endDate }: Period,
) {
  const tripFen = family === 'travel' ? tripRateFen(plan, periodDays(startDate, endDate)) : NaN;
  const bands = ageBands.map(({ code, name, maxYears, percent = 100 }) => ({
    key: { ageBand: code },
    name,
    maxYears,
    fen:
      family === 'travel' ? percentOf(tripFen, percent) : toFen(plan.rates.ageBand?.[code] ?? NaN),
  }));
  return ({ birthDate, ageBand }: Rated) =>
    found(
      bands.find(({ key, maxYears }) =>
        birthDate ? fullYears(birthDate, startDate) <= maxYears : key.ageBand === ageBand,
      ),
    );
}

function byOccupation(product: ProductFile, { rates }: PlanFile) {
  const occupations = occupationsOf(product);
  const classes = (product.limits.occupationClasses ?? []).map((occupationClass) => ({
    key: { occupationClass },
    name: {
      zh: occupationClassLabel(occupationClass, 'zh-cn'),
      en: occupationClassLabel(occupationClass, 'en-us'),
    },
    fen: toFen(rates.occupationClass?.[occupationClass] ?? NaN),
  }));
  return ({ occupationCode = '' }: Rated) =>
    found(
      classes.find(
        ({ key }) => key.occupationClass === occupations?.get(occupationCode)?.occupationClass,
      ),
    );
}

function byTier(product: ProductFile, period: Period, tiers: Tier[]) {
  const rates = new Map<Rate, Rate>();
  const ofTier = new Map(
    product.plans.flatMap((plan) =>
      tiers.flatMap((tier) =>
        tier.planCode === plan.code ? [[tier, byAge(product, plan, period)] as const] : [],
      ),
    ),
  );
  return (person: Rated) => {
    const tier = tierNamed(tiers, person.tier);
    const base = found(tier && ofTier.get(tier)?.(person));
    if (tier && !rates.has(base)) {
      const extra = product.benefits.reduce(
        (sum, { code, optionalPercent = 0 }) =>
          sum + (tier.options.includes(code) ? optionalPercent : 0),
        0,
      );
      const name = { zh: `${tier.name} · ${base.name.zh}`, en: `${tier.name} · ${base.name.en}` };
      rates.set(base, {
        key: { ...base.key, tier: cleanText(tier.name) },
        name,
        fen: percentOf(base.fen, 100 + extra),
      });
    }
    return found(rates.get(base));
  };
}

/** Gives the way to rate a person. People at the same rate get the same object. */
export function personRates(
  product: ProductFile,
  plan: PlanFile,
  terms: Period & Pick<Cover, 'tiers'>,
): (person: Rated) => Rate {
  if (product.family === 'corporate-health') return byTier(product, terms, terms.tiers ?? []);
  return FAMILIES[product.family].rate === 'occupationClass'
    ? byOccupation(product, plan)
    : byAge(product, plan, terms);
}

/** A benefit's sum under a plan: the buyer's where they choose it, and otherwise the plan's. */
export const sumOf = (
  { code, minSum }: ProductFile['benefits'][number],
  plan: PlanFile,
  chosen?: Cover['sums'],
) => (minSum === undefined ? plan.sums?.[code] : (chosen?.[code] ?? minSum));

export const sumsUnder = ({ benefits }: ProductFile, plan: PlanFile, chosen?: Cover['sums']) =>
  benefits.flatMap((benefit) => {
    const sum = sumOf(benefit, plan, chosen);
    return sum ? { ...benefit, sum } : [];
  });

export function premisesRates(
  product: ProductFile,
  plan: PlanFile,
  chosen?: Cover['sums'],
): Rate[] {
  const { perThousand } = plan.rates;
  if (FAMILIES[product.family].rate !== 'perThousand' || !perThousand) return [];
  return sumsUnder(product, plan, chosen).map(({ code, name, sum }) => ({
    key: { benefit: code },
    name,
    fen: Math.floor((sum * toFen(perThousand[code] ?? NaN) + 500) / 1000),
  }));
}

/** For a trip, one person at the full rate. Otherwise the least that one person or one of the premises costs. */
export function fromPriceFen(product: ProductFile, plan: PlanFile, days = 1): number {
  const { rate } = FAMILIES[product.family];
  if (rate === 'tripDays') return tripRateFen(plan, days);
  if (rate === 'perThousand')
    return premisesRates(product, plan).reduce((sum, { fen }) => sum + fen, 0);
  return toFen(Math.min(...Object.values(plan.rates[rate] ?? {})));
}
