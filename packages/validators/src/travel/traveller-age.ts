import { checkAge } from '../dates/age';
import { fullYears, isDate, periodDays, type IsoDate } from '../dates/calendar';
import { error, type Problem } from '../problem';
import type { TravellerLimits } from './traveller';
import type { Period } from './trip';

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
