import { checkCompanyIdNumber, checkCreditCode } from '../company/company-id';
import { checkEmail } from '../contact/email';
import { cleanName } from '../identity/clean-name';
import { cleanIdNumber } from '../identity/id-number';
import type { Option } from '../options/option';
import { error, type FieldProblems, type Problem } from '../problem';

export const INVOICE_TYPES: readonly Option[] = [
  { value: 'ordinary', zh: '增值税普通发票', en: 'Ordinary VAT invoice' },
  { value: 'special', zh: '增值税专用发票', en: 'Special VAT invoice' },
];

export const TAXPAYER_TYPES: readonly Option[] = [
  { value: 'general', zh: '一般纳税人', en: 'General taxpayer' },
  { value: 'small', zh: '小规模纳税人', en: 'Small-scale taxpayer' },
];

export const UNIT_NATURES: readonly Option[] = [
  { value: 'enterprise', zh: '企业', en: 'Enterprise' },
  { value: 'public', zh: '机关或事业单位', en: 'Government or public body' },
  { value: 'other', zh: '其他', en: 'Other' },
];

export interface Invoice {
  /** One of {@link INVOICE_TYPES}. */
  invoiceType: string;
  title: string;
  /** Needed for a company. */
  taxNumber: string;
  /** Where to send it. */
  email: string;
  /** A company may give one of {@link TAXPAYER_TYPES}, and one of {@link UNIT_NATURES}. */
  taxpayerType?: string | undefined;
  unitNature?: string | undefined;
}

export interface InvoicedHolder {
  name: string;
  holderType?: string | undefined;
}

/** Chinese company names are written with either kind of bracket. */
const comparable = (name: string) =>
  cleanName(name).replaceAll('（', '(').replaceAll('）', ')').toUpperCase();

function checkTitle(title: string, holder: InvoicedHolder): Problem | undefined {
  if (!cleanName(title)) return error('invoice.titleRequired');
  if (comparable(title) !== comparable(holder.name)) return error('invoice.holderOnly');
}

function checkTaxNumber(text: string): Problem | undefined {
  const number = cleanIdNumber(text);
  if (!number) return error('invoice.taxNumberRequired');
  return number.length === 18 ? checkCreditCode(number) : checkCompanyIdNumber('02', number);
}

const checkChoice = (options: readonly Option[], code: string | undefined) =>
  code && !options.some(({ value }) => value === code) ? error('value.invalid') : undefined;

/** An invoice goes to the holder only, so a company's needs the company to be the holder. */
export function checkInvoice(invoice: Invoice, holder: InvoicedHolder): FieldProblems<Invoice> {
  const { invoiceType, title, taxNumber, email } = invoice;
  const isCompany = holder.holderType === 'C';
  const isKnown = INVOICE_TYPES.some(({ value }) => value === invoiceType);
  const needsCompany =
    invoiceType === 'special' && !isCompany ? error('invoice.holderOnly') : undefined;
  return {
    invoiceType: isKnown ? needsCompany : error('invoice.typeRequired'),
    title: checkTitle(title, holder),
    taxNumber: isCompany ? checkTaxNumber(taxNumber) : undefined,
    email: checkEmail(email),
    taxpayerType: checkChoice(TAXPAYER_TYPES, invoice.taxpayerType),
    unitNature: checkChoice(UNIT_NATURES, invoice.unitNature),
  };
}
