import type { Call } from './call';

export interface CompanyItem {
  id: string;
  entname: string;
  /** Ours: the number on its certificate. */
  idNo?: string;
  /** Ours: only the registry has it, until `takeFromRegistry` is called with its id. */
  fromRegistry?: boolean;
}

/** It is `not-asked` where none is set up, or for a keyword of one character. */
export type RegistryStatus = 'answered' | 'unreachable' | 'not-asked';

export interface CompanyItems {
  items: CompanyItem[];
  /** Ours. While it is `unreachable`, a company that is missing may exist all the same. */
  registry?: RegistryStatus;
}

export interface CompanyInfo {
  id: string;
  enterpriseName: string;
  /** One of `CERTIFICATE_TYPES`. */
  idType: string;
  idNo: string;
  /** Nobody has checked its certificate yet, so it is found only by its id. */
  awaitingReview: boolean;
}

/** Finds by part of the name or of the number, best first. */
export const searchCompanies: Call<{ keyword: string }, CompanyItems> = {
  method: 'POST',
  paths: ['/api/company/enterpriseSearchByName', '/api/invoice/enterpriseSearch'],
  access: 'anyone',
};

export const getCompany: Call<{ id: string }, CompanyInfo> = {
  method: 'POST',
  paths: ['/api/company/queryCompanyInfoById'],
  access: 'anyone',
};

/** The library's company of this name and type. The specification sends it with `formEncode`. */
export const getCertificate: Call<{ enterpriseName: string; idType: string }, CompanyInfo> = {
  method: 'POST',
  paths: ['/api/company/queryCertificate'],
  access: 'anyone',
};

export interface CertificateInput {
  /** One of `CERTIFICATE_TYPES`. */
  idType: string;
  enterpriseName: string;
  idNo: string;
  /** A path that `uploadPicture` gave. */
  idPhoto: string;
  /** The seller whose page it was added on. */
  userId?: string | undefined;
}

/** Answers with the library's company if that has this name and number, or else one to review. */
export const addCertificate: Call<CertificateInput, CompanyInfo> = {
  method: 'POST',
  paths: ['/api/company/addCertificate'],
  access: 'anyone',
};

/** Takes a company that a search found in the registry into the library, under a new id. */
export const takeFromRegistry: Call<{ id: string }, CompanyInfo> = {
  method: 'POST',
  paths: ['/api/company/thirdPartyAdd'],
  access: 'anyone',
};

export interface CompanyVerdict {
  /** `mismatch` is a number that is known under another name. */
  result: 'match' | 'mismatch' | 'unknown';
  registry: RegistryStatus;
}

export const verifyCompany: Call<{ enterpriseName: string; idNo: string }, CompanyVerdict> = {
  method: 'POST',
  paths: ['/api/aig/enterpriseVerification'],
  access: 'anyone',
};

/** Refuses a name of the wrong form. `items` are the companies that have exactly this name. */
export const checkCustomerName: Call<{ customerName: string }, CompanyItems & { known: boolean }> =
  {
    method: 'POST',
    paths: ['/api/validCustomerName'],
    access: 'anyone',
  };
