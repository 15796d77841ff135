import type { Quote } from '@baodan/api-client';
import { fullYears, periodDays, sumInsuredAtAge, type Period } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { inLanguage } from '../localized';
import type { PlanFile, TravelFile } from '../products/product-schema';
import { percentOf, toFen, toYuan } from './money';

type AgeBand = TravelFile['ageBands'][number];

export interface Price<Person = unknown> {
  totalFen: number;
  people: { person: Person; band: AgeBand; premiumFen: number; deathSum: number }[];
}

interface Aged {
  birthDate?: string;
  ageBand?: string;
}

/** The rate of the shortest bracket that the trip fits in. */
export function fullRateFen(plan: PlanFile, days: number): number {
  // Keys that are whole numbers come in ascending order.
  const rate = Object.entries(plan.rates.tripDays).find(([upTo]) => days <= Number(upTo));
  if (!rate) throw new Error(`Plan ${plan.code} has no rate for ${days} days.`);
  return toFen(rate[1]);
}

function bandOf({ ageBands }: TravelFile, { birthDate, ageBand }: Aged, on: string): AgeBand {
  const band = ageBands.find(({ code, maxYears }) =>
    birthDate ? fullYears(birthDate, on) <= maxYears : code === ageBand,
  );
  if (!band) throw new Error('A person fits no age band.');
  return band;
}

/** Prices people and dates that have passed the product's rules. */
export function price<Person extends Aged>(
  product: TravelFile,
  plan: PlanFile,
  { startDate, endDate }: Period,
  insured: readonly Person[],
): Price<Person> {
  const rateFen = fullRateFen(plan, periodDays(startDate, endDate));
  const deathSum = product.benefits.reduce(
    (sum, { code, kind }) => sum + ((kind === 'death' && plan.sums[code]) || 0),
    0,
  );
  const people = insured.map((person) => {
    const band = bandOf(product, person, startDate);
    const age = person.birthDate ? fullYears(person.birthDate, startDate) : band.maxYears;
    return {
      person,
      band,
      premiumFen: percentOf(rateFen, band.percent),
      deathSum: Math.round(sumInsuredAtAge(deathSum, 'death', age)),
    };
  });
  return { people, totalFen: people.reduce((sum, { premiumFen }) => sum + premiumFen, 0) };
}

/** A price as the buyer sees it: a line for each age band, in the order that people are listed. */
export function toQuote({ totalFen, people }: Price, language: Language): Quote {
  const lines = [...new Set(people.map(({ band }) => band))].map((band) => {
    const members = people.filter((member) => member.band === band);
    return {
      ageBand: band.code,
      name: inLanguage(band.name, language),
      count: members.length,
      premium: toYuan(members.reduce((sum, { premiumFen }) => sum + premiumFen, 0)),
    };
  });
  return { totalPremium: toYuan(totalFen), lines };
}
