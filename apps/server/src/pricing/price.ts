import type { Quote } from '@baodan/api-client';
import { fullYears, sumInsuredAtAge, type Cover, type Period } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { inLanguage } from '../localized';
import type { PlanFile, ProductFile } from '../products/product-schema';
import { percentOf, toYuan } from './money';
import { personRates, premisesRates, sumOf, type Rate, type Rated } from './rates';

export interface Price<Person = unknown> {
  totalFen: number;
  people: { person: Person; premiumFen: number; deathSum: number }[];
  /** A line for each rate, in the order in which they first come up. */
  lines: (Rate & { count: number })[];
}

export interface Terms extends Period, Pick<Cover, 'sums' | 'tiers'> {
  premisesCount?: number | undefined;
  /** Of the rates, as a seller has adjusted them. */
  percent?: number | undefined;
}

/** Prices people, premises and dates that have passed the product's rules. */
export function price<Person extends Rated>(
  product: ProductFile,
  plan: PlanFile,
  terms: Terms,
  insured: readonly Person[],
): Price<Person> {
  const { startDate, sums, premisesCount = 0, percent = 100 } = terms;
  const rateOf = personRates(product, plan, terms);
  const deathSum = product.benefits.reduce(
    (all, benefit) => all + (benefit.kind === 'death' ? (sumOf(benefit, plan) ?? 0) : 0),
    0,
  );
  const counts = new Map(premisesRates(product, plan, sums).map((rate) => [rate, premisesCount]));
  const people = insured.map((person) => {
    const rate = rateOf(person);
    counts.set(rate, (counts.get(rate) ?? 0) + 1);
    return {
      // Someone who names no tier is recorded in the one that they were priced in.
      person: rate.key.tier ? { ...person, tier: rate.key.tier } : person,
      premiumFen: percentOf(rate.fen, percent),
      deathSum: person.birthDate
        ? Math.round(sumInsuredAtAge(deathSum, 'death', fullYears(person.birthDate, startDate)))
        : 0,
    };
  });
  const lines = [...counts].map(([{ key, name, fen }, count]) => ({
    key,
    name,
    count,
    fen: percentOf(fen, percent) * count,
  }));
  return { people, lines, totalFen: lines.reduce((sum, { fen }) => sum + fen, 0) };
}

/** A price as the buyer sees it. */
export function toQuote({ totalFen, lines }: Price, language: Language): Quote {
  return {
    totalPremium: toYuan(totalFen),
    lines: lines.map(({ key, name, count, fen }) => ({
      name: inLanguage(name, language),
      count,
      premium: toYuan(fen),
      ...key,
    })),
  };
}
