import { CERTIFICATE_TYPES } from '@baodan/validators';
import {
  addCertificate,
  checkCustomerName,
  getCertificate,
  getCompany,
  searchCompanies,
  takeFromRegistry,
  verifyCompany,
} from '../contract/companies';
import { describe } from './describe';
import { code, fields, key, optionalText, text } from './fields';

export const companySchemas = [
  describe(
    searchCompanies,
    'Search the company library and the registry (the path is ours)',
    fields({ keyword: text() }),
  ),
  describe(getCompany, 'A company by its id (the path is ours)', fields({ id: key() })),
  describe(
    getCertificate,
    'A company of the library by name and type, asked as a form or as JSON (the path is ours)',
    fields({ enterpriseName: key(), idType: code(CERTIFICATE_TYPES, '1') }),
  ),
  describe(
    addCertificate,
    'Add a company by its certificate, to await review (the path is ours)',
    fields({
      idType: code(CERTIFICATE_TYPES),
      enterpriseName: text(),
      idNo: text(),
      idPhoto: text(),
      userId: optionalText(),
    }),
  ),
  describe(
    takeFromRegistry,
    'Take a company of the registry into the library (the path and body are ours)',
    fields({ id: key() }),
  ),
  describe(
    verifyCompany,
    'Whether a company’s name and number belong together (the body is ours)',
    fields({ enterpriseName: text(), idNo: text() }),
  ),
  describe(
    checkCustomerName,
    'Check the form of a company’s name, and whether it is known (the body is ours)',
    fields({ customerName: text() }),
  ),
];
