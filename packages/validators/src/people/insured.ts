import { LIMITS } from '../constants';
import { checkPhone, cleanPhone } from '../contact/phone';
import { checkAge, type AgeRange } from '../dates/age';
import { cleanDate, type IsoDate } from '../dates/calendar';
import { cleanPinyin, hasChinese } from '../identity/clean-name';
import { checkIdExpiry, cleanIdExpiry } from '../identity/id-expiry';
import { checkPassportNumber, cleanIdNumber, readIdNumber } from '../identity/id-number';
import { checkPinyin } from '../identity/names';
import { checkOccupation, type Occupations } from '../occupations/occupations';
import { HIGH_RISK_ANSWERS } from '../options/lists';
import { error, type FieldProblems, type Problem } from '../problem';
import { cleanCode, cleanText } from '../text/clean';
import { cleanPerson } from './clean-person';
import { checkPerson, type Person, type PersonLimits } from './person';
import { checkRelationship } from './relationships';

/** A person insured under any product. Which of the optional fields are needed is up to its limits. */
export interface Insured extends Person {
  relationship?: string | undefined;
  /** The name in Latin letters, as in the passport. */
  pinyin?: string | undefined;
  passportNumber?: string | undefined;
  occupationCode?: string | undefined;
  /** Whether they do high-risk work: `1` for yes, and `2` for no. */
  highRisk?: string | undefined;
  idExpiry?: string | undefined;
  mobile?: string | undefined;
  workUnit?: string | undefined;
  /** The name of their tier. */
  tier?: string | undefined;
  /** For a dependant, the ID number of the employee. */
  dependantOf?: string | undefined;
}

/** What a product may ask about a person, beyond who they are. */
export type ExtraField = Exclude<keyof Insured, keyof Person>;

export interface InsuredLimits extends PersonLimits {
  /** The day on which ages are counted. Today unless given. */
  startDate?: IsoDate | undefined;
  /** 16 to 65 unless given. */
  ageRule?: AgeRange | undefined;
  /** Given when the product asks for an occupation. */
  occupations?: Occupations | undefined;
  occupationClasses?: readonly number[] | undefined;
  /** Of these, a passport number, mobile and work unit may still be left empty. */
  asks?: readonly ExtraField[] | undefined;
}

const CLEANERS: [ExtraField, (text: string) => string][] = [
  ['relationship', cleanCode],
  ['pinyin', cleanPinyin],
  ['passportNumber', cleanIdNumber],
  ['occupationCode', cleanCode],
  ['highRisk', cleanCode],
  ['idExpiry', cleanIdExpiry],
  ['mobile', cleanPhone],
  ['workUnit', cleanText],
  ['tier', cleanText],
  ['dependantOf', cleanIdNumber],
];

/** Cleans each field, and leaves out the optional ones that are empty. */
export function cleanInsured(typed: Insured): Insured {
  const insured: Insured = cleanPerson(typed);
  for (const [field, clean] of CLEANERS) {
    const text = typed[field] && clean(typed[field]);
    if (text) insured[field] = text;
  }
  return insured;
}

function checkHighRisk(answer: string): Problem | undefined {
  if (!HIGH_RISK_ANSWERS.some(({ value }) => value === answer)) return error('highRisk.required');
}

/** A field that the product does not ask for is checked if it is filled in. */
export function checkInsured(insured: Insured, limits: InsuredLimits): FieldProblems<Insured> {
  const { today, startDate = today, ageRule = LIMITS.defaultAgeRange, occupations, asks } = limits;
  const { name, mobile, passportNumber, occupationCode = '' } = insured;
  const { relationship = '', pinyin = '', highRisk = '', idExpiry = '' } = insured;
  const problems: FieldProblems<Insured> = checkPerson(insured, limits);
  const born =
    cleanDate(insured.birthDate) || readIdNumber(insured.idType, insured.idNumber)?.birthDate;
  if (born) problems.birthDate ??= checkAge(born, ageRule, startDate);
  if (relationship || asks?.includes('relationship'))
    problems.relationship = checkRelationship(relationship);
  if (pinyin || asks?.includes('pinyin'))
    problems.pinyin = checkPinyin(pinyin || (hasChinese(name) ? '' : name));
  if (passportNumber) problems.passportNumber = checkPassportNumber(passportNumber);
  if (occupations)
    problems.occupationCode = checkOccupation(
      occupationCode,
      occupations,
      limits.occupationClasses,
    );
  if (highRisk || asks?.includes('highRisk')) problems.highRisk = checkHighRisk(highRisk);
  if (idExpiry || asks?.includes('idExpiry')) problems.idExpiry = checkIdExpiry(idExpiry, today);
  if (mobile) problems.mobile = checkPhone(mobile);
  return problems;
}
