import { cleanEmail } from '../contact/email';
import { cleanPhone } from '../contact/phone';
import { cleanName, cleanPinyin } from '../identity/clean-name';
import { cleanIdExpiry } from '../identity/id-expiry';
import { cleanIdNumber } from '../identity/id-number';
import { cleanCode, cleanText } from '../text/clean';
import { cleanPerson, type Person } from './clean-person';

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
