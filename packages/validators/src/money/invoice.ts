import { checkCompanyIdNumber, checkCreditCode } from '../company/company-id';
import { checkEmail } from '../contact/email';
import { cleanIdNumber } from '../identity/id-number';
import { cleanName } from '../identity/names';
import type { Option } from '../options/option';
import { error, type FieldProblems, type Problem } from '../problem';

export const INVOICE_TYPES: readonly Option[] = [
  { value: 'ordinary', zh: '增值税普通发票', en: 'Ordinary VAT invoice' },
  { value: 'special', zh: '增值税专用发票', en: 'Special VAT invoice' },
];

export interface Invoice {
  /** One of {@link INVOICE_TYPES}. */
  invoiceType: string;
  title: string;
  /** Needed for a company. */
  taxNumber: string;
  /** Where to send it. */
  email: string;
}

export interface InvoicedHolder {
  name: string;
  holderType: string;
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
  };
}
