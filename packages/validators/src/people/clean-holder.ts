import { cleanEmail } from '../contact/email';
import { cleanPhone } from '../contact/phone';
import { cleanName, cleanPinyin } from '../identity/clean-name';
import { cleanIdExpiry } from '../identity/id-expiry';
import { cleanIdNumber } from '../identity/id-number';
import { cleanCode, cleanText } from '../text/clean';
import { cleanPerson } from './clean-person';
import type { Holder } from './holder';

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
