import { checkBirthDate } from '../dates/age';
import type { IsoDate } from '../dates/calendar';
import type { IdFacts } from '../identity/citizen-number';
import { checkIdNumber } from '../identity/id-number';
import { ID_TYPES } from '../identity/id-type-options';
import { plainIdType } from '../identity/id-types';
import { checkInsuredName } from '../identity/names';
import { error, type FieldProblems, type Problem } from '../problem';
import { readPerson, type Person } from './clean-person';

export type { Person };

export interface PersonLimits {
  today: IsoDate;
  /** The certificate types that the product takes. All of them unless given. */
  idTypes?: readonly string[] | undefined;
}

/** The type must be a code, not its name. */
export function checkIdType(idType: string, allowed?: readonly string[]): Problem | undefined {
  const type = plainIdType(idType);
  if (!ID_TYPES.some(({ value }) => value === type)) return error('idType.invalid');
  if (allowed && !allowed.includes(type)) return error('idType.notTaken');
}

function checkGender(gender: string, facts: IdFacts | undefined): Problem | undefined {
  if (gender !== 'M' && gender !== 'F') return error('gender.required');
  if (facts && facts.gender !== gender) return error('gender.contradictsId');
}

export function checkPerson(typed: Person, limits: PersonLimits): FieldProblems<Person> {
  const [{ name, idType, idNumber, birthDate, gender }, facts] = readPerson(typed);
  const contradicts = facts && facts.birthDate !== birthDate;
  return {
    name: checkInsuredName(name),
    idType: checkIdType(idType, limits.idTypes),
    // Only a valid number gives facts, which spares a long list checking each one twice.
    idNumber:
      facts && facts.birthDate <= limits.today
        ? undefined
        : checkIdNumber(idType, idNumber, limits.today),
    birthDate:
      checkBirthDate(birthDate, limits.today) ??
      (contradicts ? error('birthDate.contradictsId') : undefined),
    gender: checkGender(gender, facts),
  };
}
