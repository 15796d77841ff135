import { LIMITS } from '../constants';
import { checkPhone } from '../contact/phone';
import { checkAge, type AgeRange } from '../dates/age';
import { cleanDate, type IsoDate } from '../dates/calendar';
import { checkIdExpiry } from '../identity/id-expiry';
import { readIdNumber } from '../identity/id-number';
import { checkOccupation, type Occupations } from '../occupations/occupations';
import { error, type FieldProblems, type Problem } from '../problem';
import { checkPerson, type Person, type PersonLimits } from './person';

/** A person insured under any product. Which of the optional fields are needed is up to its limits. */
export interface Insured extends Person {
  mobile?: string | undefined;
  occupationCode?: string | undefined;
  idExpiry?: string | undefined;
}

export interface InsuredLimits extends PersonLimits {
  /** The day on which ages are counted. Today unless given. */
  startDate?: IsoDate | undefined;
  /** 16 to 65 unless given. */
  ageRule?: AgeRange | undefined;
  /** Given when the product asks for an occupation. */
  occupations?: Occupations | undefined;
  occupationClasses?: readonly number[] | undefined;
  asksIdExpiry?: boolean | undefined;
}

export function checkInsured(insured: Insured, limits: InsuredLimits): FieldProblems<Insured> {
  const { today, startDate = today, ageRule = LIMITS.defaultAgeRange, occupations } = limits;
  const { mobile, occupationCode = '', idExpiry = '' } = insured;
  const problems: FieldProblems<Insured> = checkPerson(insured, limits);
  const born =
    cleanDate(insured.birthDate) || readIdNumber(insured.idType, insured.idNumber)?.birthDate;
  if (born) problems.birthDate ??= checkAge(born, ageRule, startDate);
  if (mobile) problems.mobile = checkPhone(mobile);
  if (occupations) {
    problems.occupationCode = checkOccupation(
      occupationCode,
      occupations,
      limits.occupationClasses,
    );
  }
  if (idExpiry || limits.asksIdExpiry) problems.idExpiry = checkIdExpiry(idExpiry, today);
  return problems;
}

export function checkHeadcount(
  count: number,
  maxInsured: number = LIMITS.maxInsured,
): Problem | undefined {
  if (count === 0) return error('insured.required');
  if (count > maxInsured) return error('insured.tooMany', { max: maxInsured });
}

/** Deleting people needs some to be selected. */
export function checkSelection(count: number): Problem | undefined {
  if (count === 0) return error('insured.noneSelected');
}
