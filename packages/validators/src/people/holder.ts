import { checkEmail, cleanEmail } from '../contact/email';
import { checkMobile, cleanPhone } from '../contact/phone';
import { ADULT_AGE } from '../dates/age';
import { fullYears } from '../dates/calendar';
import { checkNameScript } from '../identity/names';
import { error, worst, type FieldProblems } from '../problem';
import { checkPerson, cleanPerson, type Person, type PersonLimits } from './person';

/** The person who buys the policy. */
export interface Holder extends Person {
  mobile: string;
  email: string;
}

export function cleanHolder(holder: Holder): Holder {
  return {
    ...cleanPerson(holder),
    mobile: cleanPhone(holder.mobile),
    email: cleanEmail(holder.email),
  };
}

/** The holder must be of age on the day of signing, not just by the start date. */
export function checkHolder(typed: Holder, limits: PersonLimits): FieldProblems<Holder> {
  const holder = cleanHolder(typed);
  const problems = checkPerson(holder, limits);
  const isMinor = () => fullYears(holder.birthDate, limits.today) < ADULT_AGE;
  return {
    ...problems,
    name: worst(problems.name, checkNameScript(holder.name)),
    birthDate: problems.birthDate ?? (isMinor() ? error('holder.minor') : undefined),
    mobile: checkMobile(holder.mobile),
    email: checkEmail(holder.email),
  };
}
