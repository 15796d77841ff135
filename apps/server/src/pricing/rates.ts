import type { QuoteLine } from '@baodan/api-client';
import {
  fullYears,
  occupationClassLabel,
  periodDays,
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
  key: Pick<QuoteLine, 'ageBand' | 'occupationClass' | 'benefit'>;
  name: Localized;
  fen: number;
}

export interface Rated {
  birthDate?: string | undefined;
  ageBand?: string | undefined;
  occupationCode?: string | undefined;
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
  const bands = ageBands.map(({ code, name, maxYears, percent = 100 }) => ({
    ...{ key: { ageBand: code }, name, maxYears },
    fen:
      family === 'travel'
        ? percentOf(tripRateFen(plan, periodDays(startDate, endDate)), percent)
        : toFen(plan.rates.ageBand?.[code] ?? NaN),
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

/** Gives the way to rate a person. People at the same rate get the same object. */
export const personRates = (
  product: ProductFile,
  plan: PlanFile,
  period: Period,
): ((person: Rated) => Rate) =>
  FAMILIES[product.family].rate === 'occupationClass'
    ? byOccupation(product, plan)
    : byAge(product, plan, period);

/** Each benefit's sum under a plan: the buyer's where they choose it, and otherwise the plan's. */
export const sumsUnder = ({ benefits }: ProductFile, plan: PlanFile, chosen: Cover['sums'] = {}) =>
  benefits.flatMap((benefit) => {
    const sum =
      benefit.minSum === undefined
        ? plan.sums?.[benefit.code]
        : (chosen[benefit.code] ?? benefit.minSum);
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
