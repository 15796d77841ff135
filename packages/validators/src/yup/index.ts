import { array } from 'yup';
import { checkCompanyCertificate, checkCompanyHolder } from '../company/company';
import type { IsoDate } from '../dates/calendar';
import { checkInvoice, type InvoicedHolder } from '../money/invoice';
import { checkBeneficiary, checkShares } from '../people/beneficiaries';
import { checkHolder } from '../people/holder';
import { checkInsured, type InsuredLimits } from '../people/insured';
import type { PersonLimits } from '../people/person';
import { form, rule, type Wording } from './rule';

// Each schema fails on the rules' errors, and lets their warnings pass.

const PERSON = ['name', 'idType', 'idNumber', 'birthDate', 'gender'] as const;

export const holderSchema = (options: PersonLimits & Wording) =>
  form(
    [
      ...PERSON,
      'holderType',
      'mobile',
      'email',
      'contactName',
      'englishName',
      'idExpiry',
      'address',
    ],
    (holder) => checkHolder(holder, options),
    options,
  );

export const companyHolderSchema = (options: Wording = {}) =>
  form(
    ['name', 'idType', 'idNumber', 'contactName', 'phone', 'email', 'address'],
    checkCompanyHolder,
    options,
  );

export const insuredSchema = (options: InsuredLimits & Wording) =>
  form(
    [
      ...PERSON,
      'relationship',
      'pinyin',
      'passportNumber',
      'occupationCode',
      'highRisk',
      'idExpiry',
      'mobile',
    ],
    (insured) => checkInsured(insured, options),
    options,
  );

export const beneficiarySchema = (options: { today?: IsoDate } & Wording = {}) =>
  form(
    ['name', 'idType', 'idNumber', 'relationship', 'percentage'],
    (beneficiary) => checkBeneficiary(beneficiary, options.today),
    options,
  );

/** Designated beneficiaries, whose shares must make 100. */
export const beneficiariesSchema = (options: { today?: IsoDate } & Wording = {}) =>
  array(beneficiarySchema(options))
    .default([])
    .test(rule((list) => ({ '': checkShares(list) }), options));

export const companyCertificateSchema = (options: Wording = {}) =>
  form(['name', 'certificateType', 'idNumber', 'photo'], checkCompanyCertificate, options);

export const invoiceSchema = (options: { holder: InvoicedHolder } & Wording) =>
  form(
    ['invoiceType', 'title', 'taxNumber', 'email'],
    (invoice) => checkInvoice(invoice, options.holder),
    options,
  );
