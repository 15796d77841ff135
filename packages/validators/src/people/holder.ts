import { checkCompanyHolder } from '../company/company';
import { checkAddress } from '../contact/address';
import { checkEmail } from '../contact/email';
import { checkHolderPhone, checkMobile, isFromAbroad } from '../contact/phone';
import { traitsOf } from '../cover/families';
import { ADULT_AGE } from '../dates/age';
import { fullYears } from '../dates/calendar';
import { checkIdExpiry } from '../identity/id-expiry';
import { checkNameScript, checkPinyin } from '../identity/names';
import { error, worst, type FieldProblems, type Problem } from '../problem';
import { cleanHolder, isCompany, type Holder } from './clean-holder';
import { checkPerson, type PersonLimits } from './person';

export type { Holder };

/**
 * A person must be of age on the day of signing, not just by the start date. Travel cover is
 * looked up and changed by a code, so it needs a mobile. Another `family` takes any phone.
 */
export function checkHolder(
  typed: Holder,
  limits: PersonLimits & { family?: string },
): FieldProblems<Holder> {
  const checkNumber =
    traitsOf(limits.family).isTrip && !isFromAbroad(typed.mobile) ? checkMobile : checkHolderPhone;
  const holder = cleanHolder(typed);
  const { mobile, contactName = '', englishName, idExpiry, address = '' } = holder;
  if (isCompany(holder)) {
    const { phone, ...problems } = checkCompanyHolder({
      ...holder,
      contactName,
      address,
      phone: mobile,
    });
    return { ...problems, mobile: phone ?? checkNumber(mobile) };
  }
  const problems = checkPerson(holder, limits);
  const isMinor = () => fullYears(holder.birthDate, limits.today) < ADULT_AGE;
  return {
    ...problems,
    name: worst(problems.name, checkNameScript(holder.name)),
    birthDate: problems.birthDate ?? (isMinor() ? error('holder.minor') : undefined),
    idExpiry: idExpiry ? checkIdExpiry(idExpiry, limits.today) : undefined,
    mobile: checkNumber(mobile),
    email: checkEmail(holder.email),
    englishName: englishName ? checkPinyin(englishName) : undefined,
    address: checkAddress(address),
  };
}

/** `only` is the one kind of holder that a product takes, if it takes only one. */
export function checkHolderType(
  holder: Pick<Holder, 'holderType'>,
  only: 'I' | 'C' | undefined,
): Problem | undefined {
  if (only && isCompany(holder) !== (only === 'C'))
    return error(only === 'C' ? 'holder.mustBeCompany' : 'holder.mustBePerson');
}
