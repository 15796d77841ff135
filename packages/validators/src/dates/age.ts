import { error, type Problem } from '../problem';
import { cleanDate, daysBetween, fullYears, isDate, type IsoDate } from './calendar';

/** Insurable ages, both ends included. `minDays` is for products that cover infants. */
export interface AgeRange {
  minDays?: number | undefined;
  minYears?: number | undefined;
  maxYears: number;
}

export const ADULT_AGE = 18;

export function checkBirthDate(text: string, today: IsoDate): Problem | undefined {
  const birthDate = cleanDate(text);
  if (!birthDate) return error('birthDate.required');
  if (!isDate(birthDate) || birthDate < '1900') return error('date.invalid');
  if (birthDate > today) return error('birthDate.future');
}

/** `on` is the day that cover starts. */
export function checkAge(birthDate: IsoDate, range: AgeRange, on: IsoDate): Problem | undefined {
  const { minDays = 0, minYears = 0, maxYears } = range;
  const age = fullYears(birthDate, on);
  if (age > maxYears) return error('age.tooOld', { age, maxYears });
  if (minYears > 0 && age < minYears) return error('age.tooYoung', { age, minYears });
  if (minDays > 0 ? daysBetween(birthDate, on) < minDays : age < 0)
    return error('age.tooFewDays', { minDays });
}
