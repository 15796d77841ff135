import {
  addCertificate,
  checkCustomerName,
  getCertificate,
  getCompany,
  searchCompanies,
  takeFromRegistry,
  verifyCompany,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { checkName } from './check-name';
import { listFromRegistry } from './list-from-registry';
import { readById, readByName } from './read-company';
import { search } from './search';
import { submitCertificate } from './submit-certificate';
import { verify } from './verify';

export const companyOperations = [
  operation(searchCompanies, search),
  operation(getCompany, readById),
  operation(getCertificate, readByName),
  operation(addCertificate, submitCertificate),
  operation(takeFromRegistry, listFromRegistry),
  operation(verifyCompany, verify),
  operation(checkCustomerName, checkName),
];
