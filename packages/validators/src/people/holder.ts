import { checkCompanyHolder } from '../company/company';
import { checkAddress } from '../contact/address';
import { checkEmail, cleanEmail } from '../contact/email';
import { checkHolderPhone, checkMobile, cleanPhone, isFromAbroad } from '../contact/phone';
import { traitsOf } from '../cover/families';
import { ADULT_AGE } from '../dates/age';
import { fullYears } from '../dates/calendar';
import { cleanName } from '../identity/clean-name';
import { checkIdExpiry, cleanIdExpiry } from '../identity/id-expiry';
import { cleanIdNumber } from '../identity/id-number';
import { checkNameScript, checkPinyin, cleanPinyin } from '../identity/names';
import { error, worst, type FieldProblems, type Problem } from '../problem';
import { cleanCode, cleanText } from '../text/clean';
import { checkPerson, cleanPerson, type Person, type PersonLimits } from './person';

/** Who buys the policy. A company has one of `COMPANY_ID_TYPES`, and no birth date or gender. */
export interface Holder extends Person {
  /** `C` for a company. A person unless given. */
  holderType?: string | undefined;
  mobile: string;
  email: string;
  /** Whom to ask for, at a company. */
  contactName?: string | undefined;
  englishName?: string | undefined;
  idExpiry?: string | undefined;
  address?: string | undefined;
}

export const isCompany = (holder: Pick<Holder, 'holderType'> | undefined) =>
  holder?.holderType === 'C';

/** Leaves out what is empty, and what only the other kind of holder has. */
export function cleanHolder(holder: Holder): Holder {
  const {
    name,
    idType,
    idNumber,
    contactName = '',
    englishName = '',
    idExpiry = '',
    address = '',
  } = holder;
  const reach = {
    mobile: cleanPhone(holder.mobile),
    email: cleanEmail(holder.email),
    ...(cleanText(address) && { address: cleanText(address) }),
  };
  if (isCompany(holder)) {
    const company = {
      name: cleanName(name),
      idType: cleanCode(idType),
      idNumber: cleanIdNumber(idNumber),
    };
    return {
      holderType: 'C',
      ...company,
      birthDate: '',
      gender: '',
      contactName: cleanName(contactName),
      ...reach,
    };
  }
  return {
    ...cleanPerson(holder),
    ...reach,
    ...(cleanText(englishName) && { englishName: cleanPinyin(englishName) }),
    ...(cleanText(idExpiry) && { idExpiry: cleanIdExpiry(idExpiry) }),
  };
}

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
