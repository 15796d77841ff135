import { cleanDate } from '../dates/calendar';
import type { IdFacts } from '../identity/citizen-number';
import { cleanName } from '../identity/clean-name';
import { cleanIdNumber, readIdNumber } from '../identity/id-number';
import { plainIdType } from '../identity/id-types';
import { GENDERS } from '../options/lists';
import { optionValue } from '../options/option';
import { cleanCode } from '../text/clean';

/** Who someone is, as typed. Any field may still be empty or wrong. */
export interface Person {
  name: string;
  idType: string;
  idNumber: string;
  birthDate: string;
  gender: string;
}

export function readPerson(person: Person): [cleaned: Person, facts: IdFacts | undefined] {
  const idType = plainIdType(cleanCode(person.idType));
  const idNumber = cleanIdNumber(person.idNumber);
  const facts = readIdNumber(idType, idNumber);
  const birthDate = cleanDate(person.birthDate) || (facts?.birthDate ?? '');
  const gender = optionValue(GENDERS, person.gender) ?? facts?.gender ?? cleanCode(person.gender);
  return [{ name: cleanName(person.name), idType, idNumber, birthDate, gender }, facts];
}

/** Cleans each field. A missing birth date, and a gender that cannot be read, come from the ID. */
export const cleanPerson = (person: Person): Person => readPerson(person)[0];
