import type { InsuranceRules, Plan } from '@baodan/api-client';
import {
  checkPlanFor,
  fullYears,
  isDate,
  isSchengenTrip,
  minorDeathCap,
  seniorSumPercent,
  type IsoDate,
} from '@baodan/validators';
import { bandOf, type Aged } from '../../order/age-bands';

/** What a plan's card says of it for a trip, as the key of its words. */
export function verdictOn(plan: Plan, destinations: string[]) {
  const problem = checkPlanFor(destinations, plan);
  if (problem) return problem.params ? 'elsewhere' : 'belowVisa';
  return plan.medicalCoverEuros > 0 && isSchengenTrip(destinations) ? 'meetsVisa' : undefined;
}

/** What to say when someone in the party gets lower sums than the plan shows. */
export function ageNotesFor(
  people: Aged[],
  { ageNotes, ageBands }: InsuranceRules,
  on: IsoDate,
  t: (key: 'minorCap' | 'seniorSums') => string,
): string[] {
  const ages = people.map((row) =>
    isDate(row.birthDate)
      ? fullYears(row.birthDate, on)
      : (bandOf(row, ageBands, on)?.minYears ?? NaN),
  );
  const notes = ageNotes?.map(
    ({ minYears, maxYears, text }) =>
      ages.some((age) => age >= minYears && age <= maxYears) && text,
  ) ?? [
    ages.some((age) => minorDeathCap(age)) && t('minorCap'),
    ages.some((age) => seniorSumPercent(age) < 100) && t('seniorSums'),
  ];
  return notes.flatMap((note) => note || []);
}
