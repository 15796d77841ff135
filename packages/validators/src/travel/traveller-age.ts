import { checkAge, type AgeRange } from '../dates/age';
import { fullYears, isDate, periodDays, type IsoDate } from '../dates/calendar';
import type { PersonLimits } from '../people/person';
import { error, type Problem } from '../problem';
import type { Period } from './trip';

export interface TravellerLimits extends PersonLimits {
  ageRule: AgeRange;
  /** People older than `overYears` may travel for `maxDays` at most. */
  seniorTrip?: { overYears: number; maxDays: number } | undefined;
  /** The cover is of no use for a visa, so nobody needs pinyin or a passport number. */
  noPassport?: boolean | undefined;
}

/** Whether someone born on `birthDate` may be covered for this period. */
export function checkTravellerAge(
  birthDate: IsoDate,
  { startDate, endDate }: Period,
  { ageRule, seniorTrip, today }: TravellerLimits,
): Problem | undefined {
  const on = isDate(startDate) ? startDate : today;
  const outOfRange = checkAge(birthDate, ageRule, on);
  if (outOfRange || !seniorTrip || !isDate(endDate)) return outOfRange;
  const isSenior = fullYears(birthDate, on) > seniorTrip.overYears;
  if (isSenior && periodDays(on, endDate) > seniorTrip.maxDays) {
    return error('trip.tooLongForAge', seniorTrip);
  }
}
