import { cleanPinyin } from '../identity/clean-name';
import { checkPassportNumber, cleanIdNumber } from '../identity/id-number';
import { isPassport } from '../identity/id-types';
import { checkNameScript, checkPinyin } from '../identity/names';
import { cleanBeneficiary, type Beneficiary } from '../people/beneficiaries';
import { cleanPerson } from '../people/clean-person';
import { checkPerson, type Person } from '../people/person';
import { checkRelationship } from '../people/relationships';
import { markRepeats } from '../people/repeats';
import { error, worst, type FieldProblems, type Problem } from '../problem';
import { cleanCode } from '../text/clean';
import { isSchengenTrip } from './destinations';
import { checkTravellerAge, type TravellerLimits } from './traveller-age';
import type { Trip } from './trip';

export type { TravellerLimits };

/** A person insured for a trip. */
export interface Traveller extends Person {
  /** The name in Latin letters, as in the passport. */
  pinyin: string;
  passportNumber: string;
  relationship: string;
  /** Who gets the death benefit. The legal heirs unless given. */
  beneficiaries?: Beneficiary[] | undefined;
}

/** Also fills what need not be typed twice: a Latin name is its own pinyin, a passport its own number. */
export function cleanTraveller(traveller: Traveller): Traveller {
  const person = cleanPerson(traveller);
  return {
    ...person,
    pinyin:
      cleanPinyin(traveller.pinyin) || (checkPinyin(person.name) ? '' : cleanPinyin(person.name)),
    passportNumber:
      cleanIdNumber(traveller.passportNumber) || (isPassport(person.idType) ? person.idNumber : ''),
    relationship: cleanCode(traveller.relationship),
    ...(traveller.beneficiaries && {
      beneficiaries: traveller.beneficiaries.map(cleanBeneficiary),
    }),
  };
}

function checkPassport(traveller: Traveller, isNeeded: boolean): Problem | undefined {
  const { idType, idNumber, passportNumber } = traveller;
  if (isPassport(idType)) {
    return idNumber && passportNumber !== idNumber ? error('passport.differs') : undefined;
  }
  if (!passportNumber && isNeeded) return error('passport.required');
  return checkPassportNumber(passportNumber);
}

export function checkTraveller(
  typed: Traveller,
  trip: Trip,
  limits: TravellerLimits,
): FieldProblems<Traveller> {
  const traveller = cleanTraveller(typed);
  const problems = checkPerson(traveller, limits);
  const isForVisa = !limits.noPassport && trip.destinations.join() !== 'CN';
  return {
    relationship: checkRelationship(traveller.relationship),
    ...problems,
    name: worst(problems.name, checkNameScript(traveller.name)),
    birthDate: problems.birthDate ?? checkTravellerAge(traveller.birthDate, trip, limits),
    pinyin: isForVisa || traveller.pinyin ? checkPinyin(traveller.pinyin) : undefined,
    passportNumber: checkPassport(traveller, isForVisa && isSchengenTrip(trip.destinations)),
  };
}

/** The problems of each traveller, in order. Someone listed twice is refused the second time. */
export function checkTravellers(
  typed: readonly Traveller[],
  trip: Trip,
  limits: TravellerLimits,
): FieldProblems<Traveller>[] {
  return markRepeats(
    typed.map(cleanTraveller),
    typed.map((traveller) => checkTraveller(traveller, trip, limits)),
  );
}
