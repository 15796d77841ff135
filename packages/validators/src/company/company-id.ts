import { cleanIdNumber } from '../identity/id-number';
import type { Option } from '../options/option';
import { error, warning, type Problem } from '../problem';
import { hasProvincePrefix } from '../regions/regions';

/** A holder's ID types. They are not numbered as {@link CERTIFICATE_TYPES} are. */
export const COMPANY_ID_TYPES: readonly Option[] = [
  { value: '01', zh: '组织机构代码证', en: 'Organisation code' },
  { value: '02', zh: '税务登记证', en: 'Tax registration' },
  { value: '03', zh: '统一社会信用代码', en: 'Unified social credit code' },
  { value: '04', zh: '营业执照', en: 'Business licence' },
  { value: '100', zh: '境外机构', en: 'Overseas organisation' },
  { value: '99', zh: '其他', en: 'Other' },
];

/** The types of a certificate in the company library. */
export const CERTIFICATE_TYPES: readonly Option[] = [
  { value: '1', zh: '统一社会信用代码', en: 'Unified social credit code' },
  { value: '2', zh: '营业执照', en: 'Business licence' },
  { value: '3', zh: '组织机构代码证', en: 'Organisation code' },
  { value: '4', zh: '税务登记证', en: 'Tax registration' },
];

const translate = (value: string, from: readonly Option[], to: readonly Option[]) =>
  to.find(({ zh }) => zh === from.find((option) => option.value === value)?.zh)?.value;

export const companyIdTypeOf = (certificateType: string) =>
  translate(certificateType, CERTIFICATE_TYPES, COMPANY_ID_TYPES);

export const certificateTypeOf = (companyIdType: string) =>
  translate(companyIdType, COMPANY_ID_TYPES, CERTIFICATE_TYPES);

// GB 32100: the registering authority and kind of body, a region (10 is the nation), the
// organisation code and a check character. I, O, S, V and Z are never used.
const CREDIT_ALPHABET = '0123456789ABCDEFGHJKLMNPQRTUWXY';
const CREDIT_CATEGORY = /^(?:[15N][1239]|[248A][19]|3[1-59]|[67][129]|9[123]|Y1)/;

/** A unified social credit code. Some early codes have a wrong check character, so that only warns. */
export function checkCreditCode(text: string): Problem | undefined {
  const code = cleanIdNumber(text);
  if (!code) return error('idNumber.required');
  if (!/^[\dA-Z]{18}$/.test(code)) return error('creditCode.invalid');
  const region = code.slice(2);
  if (!CREDIT_CATEGORY.test(code) || !(region.startsWith('10') || hasProvincePrefix(region))) {
    return error('creditCode.category');
  }
  if (/[IOSVZ]/.test(code)) return error('creditCode.letters');
  let sum = 0;
  for (let at = 0; at < 17; at++) sum += CREDIT_ALPHABET.indexOf(code.charAt(at)) * (3 ** at % 31);
  if (code[17] !== CREDIT_ALPHABET[(31 - (sum % 31)) % 31])
    return warning('creditCode.checkCharacter');
}

const REGISTRATION_NUMBER = /^(?:\d{13}(?:\d{2}|\d{5})?|[\dA-Z]{2}\d{6}[\dA-Z]{10})$/;
const ORGANISATION_CODE = /^[\dA-Z]{8}-?[\dX]$/;

/** 111111, 123456 or 987654: what people type to get past a form. */
const startsWithFiller = (number: string) =>
  /^(\d)\1{5}/.test(number) ||
  ['01234567890', '09876543210'].some((run) => run.includes(number.slice(0, 6)));

/** A company's number, by the rule of its type in {@link COMPANY_ID_TYPES}. */
export function checkCompanyIdNumber(companyIdType: string, text: string): Problem | undefined {
  const number = cleanIdNumber(text);
  if (!number) return error('idNumber.required');
  if (companyIdType === '03') return checkCreditCode(number);
  const fits =
    REGISTRATION_NUMBER.test(number) || (companyIdType === '01' && ORGANISATION_CODE.test(number));
  if (!fits || startsWithFiller(number)) return error('idNumber.invalid');
}
