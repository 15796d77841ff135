import type { IsoDate } from '../dates/calendar';
import { error, type Problem } from '../problem';
import { cleanCode } from '../text/clean';
import { CITIZEN_NUMBER, checkCitizenNumber, citizenFacts, type IdFacts } from './citizen-number';
import { ID_TYPE, isPassport } from './id-types';

// Only the province is checked: cards keep the county code they were issued with, retired or not.
const PROVINCE = /^(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])/;
const PASSPORT = /^(?=.*\d)[A-Z\d]{5,17}$/;
const OTHER_NUMBER = /^[\p{Script=Han}A-Z\d()/-]{3,30}$/u;

export function cleanIdNumber(text: string): string {
  return cleanCode(text).replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/**
 * A mainland resident ID of 18 or 15 digits. Empty passes.
 * Give `today` to refuse a birth date that is still to come: the rules have no clock.
 */
export function checkResidentId(text: string, today?: IsoDate): Problem | undefined {
  let number = text;
  if (!CITIZEN_NUMBER.test(number)) {
    number = cleanIdNumber(text);
    if (!number) return undefined;
    if (!CITIZEN_NUMBER.test(number)) return error('id.format');
  }
  return PROVINCE.test(number) ? checkCitizenNumber(number, today) : error('id.province');
}

/** A passport of any country. Empty passes. */
export function checkPassportNumber(text: string): Problem | undefined {
  const number = cleanIdNumber(text);
  if (number && !PASSPORT.test(number)) return error('passport.invalid');
}

/** A person's certificate number, by the rule of its type. */
export function checkIdNumber(idType: string, text: string, today?: IsoDate): Problem | undefined {
  const number = cleanIdNumber(text);
  if (!number) return error('idNumber.required');
  if (idType === ID_TYPE.residentId) return checkResidentId(number, today);
  if (isPassport(idType)) return checkPassportNumber(number);
  if (!OTHER_NUMBER.test(number)) return error('idNumber.invalid');
}

/** The birth date and gender in a valid number, for the types that carry them. */
export function readIdNumber(idType: string, text: string): IdFacts | undefined {
  const number = cleanIdNumber(text);
  if (idType !== ID_TYPE.residentId || checkIdNumber(idType, number)) return undefined;
  return citizenFacts(number);
}
