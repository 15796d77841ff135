import type { SumLimit } from '@baodan/validators';
import type { Call } from './call';
import type { Benefit, ProductKey } from './products';

// Single facts about a product, each read from its file.

export interface Choice {
  value: string;
  text: string;
}

/** Who may buy it, and who can be insured, in words. */
export const getProductConditions: Call<ProductKey, { holderDesc: string; insuredDesc: string }> = {
  method: 'GET',
  paths: ['/api/product/queryPolicyRegular'],
  access: 'anyone',
};

/** Unlike the other calls, it answers for a stopped or unknown product too. */
export const getSaleState: Call<ProductKey, 'on-sale' | 'stopped' | 'unknown'> = {
  method: 'GET',
  paths: ['/api/controlRule/verifyState'],
  access: 'anyone',
};

/** What its form offers. */
export const getProductOptions: Call<
  ProductKey,
  Record<'plans' | 'holderTypes' | 'idTypes' | 'relationships', Choice[]>
> = {
  method: 'POST',
  paths: ['/api/policy/options'],
  access: 'anyone',
};

/** Whether an order yields one policy, or as a bulk product one for each person. */
export const getSplitType: Call<ProductKey, 'one-policy' | 'per-person'> = {
  method: 'POST',
  paths: ['/api/policy/splitType'],
  access: 'anyone',
};

/** A plan's sums, with the range of each that the buyer chooses. */
export const getSums: Call<ProductKey & { planCode: string }, (Benefit & Partial<SumLimit>)[]> = {
  method: 'POST',
  paths: ['/api/policy/selectCoverageAmount'],
  access: 'anyone',
};

export const getInsurerName: Call<ProductKey, string> = {
  method: 'POST',
  paths: ['/api/policy/getCompanyName'],
  access: 'anyone',
};

export interface Disclosure {
  /** The insurer. */
  underCompanyName: string;
  /** The broker. */
  companyName: string;
  cooperationStartDate?: string;
  cooperationEndDate?: string;
  cooperationScope?: string;
  /** HTML. */
  insuranceNoticeInfo: string;
}

export const getDisclosure: Call<ProductKey, Disclosure> = {
  method: 'GET',
  paths: ['/api/product/queryPiluInfo'],
  access: 'anyone',
};

interface ClaimMaterial {
  materialType: string;
  materialName: string;
  content: string;
}

export interface ClaimGuide {
  domesticReportTel: string;
  overseasReportTel: string;
  expressAddress: string;
  /** HTML: when to report, what to send, and how it is paid. */
  claimDocuments: string;
  reportPrescription?: string;
  paymentMethod?: string;
  smallQuickCompensation?: string;
  smallQuickCompensationRequire?: string;
  smallClaims?: string;
  smallClaimsPath?: string;
  sendContacts?: string;
  sendPhone?: string;
  expressNotice?: string;
  claimMaterialList: ClaimMaterial[];
  /** The same materials, by their type. */
  claimMaterialClassDtoList: { materialType: string; claimMaterialList: ClaimMaterial[] }[];
}

export const getClaimGuide: Call<ProductKey, ClaimGuide> = {
  method: 'GET',
  paths: [
    '/api/product/queryInsuranceCompanyClaimNewShowDtoByProductCode',
    '/api/product/queryClaimConfig',
  ],
  access: 'anyone',
};

/** The occupations that a product insures, by part of their name or code. */
export const findOccupations: Call<
  ProductKey & { keyword?: string },
  (Choice & { occulevel: number })[]
> = {
  method: 'POST',
  paths: ['/api/aig/getOccupation'],
  access: 'anyone',
};

/** Countries and regions, by their ISO 3166 codes. */
export const listNationalities: Call<object, Choice[]> = {
  method: 'POST',
  paths: ['/api/aig/getNationality'],
  access: 'anyone',
};

/** One of a product's documents as a PDF, in both languages. */
export const downloadDocument: Call<ProductKey & { code: string }, File> = {
  method: 'GET',
  paths: ['/api/product/downloadMaterial'],
  access: 'anyone',
  reply: 'file',
};
