import { LIMITS } from '../constants';
import { checkAge, type AgeRange } from '../dates/age';
import type { IsoDate } from '../dates/calendar';
import { checkIdNumber, isSameNumber } from '../identity/id-number';
import { bearsResidentId, isNonMainlandId } from '../identity/id-types';
import { cleanPerson } from '../people/clean-person';
import { type Person } from '../people/person';
import { error, type FieldProblems, type Problem } from '../problem';
import type { Period } from './trip';

/** `days` are those spent living or working in mainland China in the past year. */
export function checkResidency(idType: string, days: number | undefined): Problem | undefined {
  if (isNonMainlandId(idType) && (days ?? 0) <= LIMITS.residencyDays)
    return error('residency.short');
}

/** What the applicant must affirm. */
export interface Declarations {
  startsAndEndsInMainland: boolean;
  notYetAbroad: boolean;
  agreesToTerms: boolean;
}

export function checkDeclarations(declared: Declarations): FieldProblems<Declarations> {
  return {
    startsAndEndsInMainland: declared.startsAndEndsInMainland
      ? undefined
      : error('trip.notFromMainland'),
    notYetAbroad: declared.notYetAbroad ? undefined : error('trip.alreadyAbroad'),
    agreesToTerms: declared.agreesToTerms ? undefined : error('documents.unread'),
  };
}

/** Cover must run from leaving home to coming back. */
export function checkCoversTrip(cover: Period, trip: Period): Problem | undefined {
  if (cover.startDate > trip.startDate || cover.endDate < trip.endDate)
    return error('trip.notCovered');
}

const hasResidentId = ({ idType, idNumber }: Person) =>
  bearsResidentId(idType) && !checkIdNumber(idType, idNumber);

/** By the same ID, or by the same name and birth date, since one person has several documents. Nobody has two resident IDs. */
function isSamePerson(a: Person, b: Person): boolean {
  const isNamesake = a.name.toUpperCase() === b.name.toUpperCase() && a.birthDate === b.birthDate;
  return isSameNumber(a.idNumber, b.idNumber) || (isNamesake && ![a, b].every(hasResidentId));
}

/** One policy for a person and a trip. The problem says nothing of the other policy. */
export function checkOverlap(
  wanted: Person & Period,
  paidCover: readonly (Person & Period)[],
): Problem | undefined {
  const person = cleanPerson(wanted);
  const overlaps = (held: Person & Period) =>
    held.startDate <= wanted.endDate &&
    wanted.startDate <= held.endDate &&
    isSamePerson(person, cleanPerson(held));
  if (paidCover.some(overlaps)) return error('cover.overlaps');
}

export interface YearAbroad {
  birthDate: IsoDate;
  occupationClass: number;
  /** A full-time employee, hired in mainland China. */
  fullTimeEmployee: boolean;
}

/** The conditions of a plan that lets one trip last the whole year. */
export function checkYearAbroad(
  person: YearAbroad,
  startDate: IsoDate,
  ageRule: AgeRange = { minYears: 18, maxYears: 65 },
): FieldProblems<YearAbroad> {
  const { birthDate, occupationClass, fullTimeEmployee } = person;
  return {
    birthDate: checkAge(birthDate, ageRule, startDate),
    occupationClass: [1, 2].includes(occupationClass)
      ? undefined
      : error('occupation.class', { occupationClass, classes: '1, 2' }),
    fullTimeEmployee: fullTimeEmployee ? undefined : error('employment.required'),
  };
}
