import { digitsAt, isRealDay, type IsoDate } from '../dates/calendar';
import { error, type Problem } from '../problem';

// GB 11643: six digits of place, the birth date, three of sequence (odd for men) and a check
// character. Resident IDs, residence permits and the foreigners' permanent card all follow it.
const WEIGHTS = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2];
const CHECK_CHARACTERS = '10X98765432';
export const CITIZEN_NUMBER = /^(?:\d{17}[\dX]|\d{15})$/;

export type Gender = 'M' | 'F';

export interface IdFacts {
  birthDate: IsoDate;
  gender: Gender;
}

function hasCheckCharacter(number: string): boolean {
  let sum = 0;
  for (let at = 0; at < 17; at++) sum += (number.charCodeAt(at) - 48) * (WEIGHTS[at] ?? 0);
  return number[17] === CHECK_CHARACTERS[sum % 11];
}

const digitsOfDate = (date: IsoDate) =>
  digitsAt(date, 0, 4) * 10_000 + digitsAt(date, 5, 7) * 100 + digitsAt(date, 8, 10);

/** The birth date as YYYYMMDD. The 15-digit form leaves out the century. */
function birthDigits(number: string): number {
  return number.length === 18 ? digitsAt(number, 6, 14) : 19_000_000 + digitsAt(number, 6, 12);
}

/** `number` must match {@link CITIZEN_NUMBER}. */
export function citizenFacts(number: string): IdFacts {
  const born = number.length === 18 ? number.slice(6, 14) : `19${number.slice(6, 12)}`;
  const sequence = number.length === 18 ? 16 : 14;
  return {
    birthDate: `${born.slice(0, 4)}-${born.slice(4, 6)}-${born.slice(6)}`,
    gender: digitsAt(number, sequence, sequence + 1) % 2 === 1 ? 'M' : 'F',
  };
}

/** `number` must match {@link CITIZEN_NUMBER}. */
export function checkCitizenNumber(number: string, today?: IsoDate): Problem | undefined {
  const born = birthDigits(number);
  const year = Math.floor(born / 10_000);
  const real =
    year >= 1900 && year < 2100 && isRealDay(year, Math.floor(born / 100) % 100, born % 100);
  if (!real || (today && born > digitsOfDate(today))) return error('id.birthDate');
  if (number.length === 18 && !hasCheckCharacter(number)) return error('id.checkDigit');
}
