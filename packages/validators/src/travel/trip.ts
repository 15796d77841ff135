import { SCHENGEN_MINIMUM_EUROS } from '../constants';
import { addDays, isDate, periodDays, termEnd, type IsoDate } from '../dates/calendar';
import { error, type FieldProblems, type Problem } from '../problem';
import { DESTINATIONS, isSchengenTrip } from './destinations';

export interface Period {
  startDate: string;
  endDate: string;
}

export interface Trip extends Period {
  destinations: string[];
}

export interface TripLimits {
  today: IsoDate;
  maxTripDays: number;
  /** Cover lasts this long, and `maxTripDays` is then the longest of the trips within it. */
  termMonths?: number | undefined;
  /** Where there is a choice of terms, all of them in months. `termMonths` is then the longest. */
  terms?: readonly number[] | undefined;
  /** How many days ahead of its start a policy may be bought. */
  maxLeadDays: number;
  excludedDestinations: readonly string[];
  /** Where the plans go between them. Only with `CN` in it can a trip be domestic. */
  territory?: readonly string[] | undefined;
}

function checkStart(startDate: string, { today, maxLeadDays }: TripLimits): Problem | undefined {
  if (!startDate) return error('startDate.required');
  if (!isDate(startDate)) return error('date.invalid');
  if (startDate < today) return error('startDate.past', { today });
  const latest = addDays(today, maxLeadDays);
  if (startDate > latest) return error('startDate.tooFar', { latest });
}

/** Which of the terms a period is, in months. */
export const termOf = ({ startDate, endDate }: Period, terms: readonly number[] = []) =>
  terms.find((months) => isDate(startDate) && termEnd(startDate, months) === endDate);

function checkEnd({ startDate, endDate }: Period, limits: TripLimits): Problem | undefined {
  if (!endDate) return error('endDate.required');
  if (!isDate(endDate)) return error('date.invalid');
  if (!isDate(startDate)) return undefined;
  if (limits.termMonths) {
    const ends = (limits.terms ?? [limits.termMonths]).map((months) => termEnd(startDate, months));
    return ends.includes(endDate)
      ? undefined
      : error('endDate.notTerm', { last: ends.join(' / ') });
  }
  const days = periodDays(startDate, endDate);
  if (days < 1) return error('endDate.beforeStart');
  if (days > limits.maxTripDays) return error('trip.tooLong', { maxDays: limits.maxTripDays });
}

export function checkPeriod(period: Period, limits: TripLimits): FieldProblems<Period> {
  return { startDate: checkStart(period.startDate, limits), endDate: checkEnd(period, limits) };
}

function checkDestinations(codes: readonly string[], limits: TripLimits): Problem | undefined {
  if (codes.length === 0) return error('destinations.required');
  const unknown = codes.find(
    (code) => !DESTINATIONS.includes(code) && !(code === 'CN' && limits.territory?.includes(code)),
  );
  if (unknown !== undefined) return error('destinations.unknown', { code: unknown });
  const country = codes.find((code) => limits.excludedDestinations.includes(code));
  if (country) return error('destinations.excluded', { country });
}

export function checkTrip(trip: Trip, limits: TripLimits): FieldProblems<Trip> {
  return {
    destinations: checkDestinations(trip.destinations, limits),
    ...checkPeriod(trip, limits),
  };
}

export function checkSchengenCover(
  destinations: readonly string[],
  medicalCoverEuros: number,
): Problem | undefined {
  if (isSchengenTrip(destinations) && medicalCoverEuros < SCHENGEN_MINIMUM_EUROS) {
    return error('plan.belowSchengenMinimum');
  }
}
