import { checkBirthDate } from '../dates/age';
import { cleanDate, type IsoDate } from '../dates/calendar';
import { checkIdNumber, cleanIdNumber, readIdNumber } from '../identity/id-number';
import { checkInsuredName, checkNameScript, cleanName } from '../identity/names';
import { error, worst, type FieldProblems, type Problem } from '../problem';
import { cleanCode } from '../text/clean';

/** Who someone is, as typed. Any field may still be empty or wrong. */
export interface Person {
  name: string;
  idType: string;
  idNumber: string;
  birthDate: string;
  gender: string;
}

export interface PersonLimits {
  today: IsoDate;
  /** The certificate types that the product takes. */
  idTypes: readonly string[];
}

/** Cleans each field, and fills an empty birth date or gender from the ID number. */
export function cleanPerson(person: Person): Person {
  const idType = cleanCode(person.idType).replace(/^0+(?=\d)/, '');
  const idNumber = cleanIdNumber(person.idNumber);
  const facts = readIdNumber(idType, idNumber);
  return {
    name: cleanName(person.name),
    idType,
    idNumber,
    birthDate: cleanDate(person.birthDate) || (facts?.birthDate ?? ''),
    gender: cleanCode(person.gender) || (facts?.gender ?? ''),
  };
}

function contradiction(
  code: 'birthDate.contradictsId' | 'gender.contradictsId',
  given: string,
  inNumber: string | undefined,
): Problem | undefined {
  if (inNumber && given !== inNumber) return error(code);
}

export function checkPerson(typed: Person, limits: PersonLimits): FieldProblems<Person> {
  const { name, idType, idNumber, birthDate, gender } = cleanPerson(typed);
  const facts = readIdNumber(idType, idNumber);
  return {
    name: worst(checkInsuredName(name), checkNameScript(name)),
    idType: limits.idTypes.includes(idType) ? undefined : error('idType.invalid'),
    idNumber: checkIdNumber(idType, idNumber, limits.today),
    birthDate:
      checkBirthDate(birthDate, limits.today) ??
      contradiction('birthDate.contradictsId', birthDate, facts?.birthDate),
    gender:
      gender === 'M' || gender === 'F'
        ? contradiction('gender.contradictsId', gender, facts?.gender)
        : error('gender.required'),
  };
}
