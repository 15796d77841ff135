import type {
  AgeRange,
  CoverLimits,
  ExtraField,
  Family,
  OccupationNode,
  PersonLimits,
  SumLimit,
  TravellerLimits,
} from '@baodan/validators';
import type { Call } from './call';
import type { SellingWay } from './channels';
import type { DataUse, PrivacyPolicy } from './consent';

// Texts come in the language of the request's Accept-Language header, so that fields stay plain
// strings and a buyer fetches one language. Amounts are yuan.

export interface ProductKey {
  productCode: string;
}

export interface Product {
  productCode: string;
  productName: string;
  family: Family;
  /** The insurer. */
  underCompany: string;
  insurerLogoUrl?: string | undefined;
  brokerName: string;
  serviceHotline: string;
  /** Nothing sold by this server is real insurance. */
  sandbox: boolean;
  /** The broker's own page for buying it, to which a hosted checkout hands over. */
  applyUrl?: string;
  /** The broker's page on which a holder finds their policies. */
  lookupUrl?: string;
  /** The server answers `listEarlierTravellers` for this product. */
  recallsTravellers?: boolean;
  /** How the channel that was named may sell on pages of its own. The broker's pages may always sell for it. */
  ways?: SellingWay[];
  /** That of the `home` that was named, or else of the channel's first. */
  privacyPolicy?: PrivacyPolicy;
  dataUses?: DataUse[];
}

/** Given a channel, or a seller's `userId` with its `sign`, it also checks that they may sell it. */
export const getProduct: Call<
  ProductKey & { channelId?: string; userId?: string; sign?: string; home?: string },
  Product
> = {
  method: 'GET',
  paths: ['/api/product/queryProduct'],
  access: 'anyone',
};

export interface Benefit {
  code: string;
  name: string;
  /** What it pays for, in plain words. The terms decide. */
  about?: string;
  /** 0 when the plan does not include it. */
  sumInsured: number;
  /** The buyer chooses the sum, and `sumInsured` is the most that it can be. */
  isChosen?: boolean;
  /** It comes only with one of the product's options. */
  isOptional?: boolean;
  /** Shown on the plan's card, and not only in the comparison. */
  headline: boolean;
}

export interface Plan {
  planCode: string;
  planName: string;
  /** For one person at the full rate, or one of the premises: for the given dates, or else the lowest there is. */
  premium: number;
  medicalCoverEuros: number;
  /** Where it covers: ISO codes, `schengen`, and `abroad` for everywhere but `CN`. Abroad unless given. */
  territory?: string[];
  recommended: boolean;
  benefits: Benefit[];
}

export const getPlans: Call<ProductKey & { startDate?: string; endDate?: string }, Plan[]> = {
  method: 'GET',
  paths: ['/api/product/queryPlans'],
  access: 'anyone',
};

/** Ages that pay the same rate, both ends included. */
export interface AgeBand {
  code: string;
  name: string;
  minYears: number;
  maxYears: number;
}

/** Who can be insured: the arguments of the rules, with the server's own date in China. */
export interface InsuredRules extends PersonLimits {
  family: Family;
  ageRule: AgeRange;
  /** 0 for a product that insures no people. */
  maxInsured: number;
  minInsured?: number;
  /** What is asked about each person, beyond who they are. */
  asks: ExtraField[];
  occupationClasses?: number[];
}

/** All that an order of a product is held to. */
export interface InsuranceRules extends InsuredRules, CoverLimits, TravellerLimits {
  /** The only kind of holder that it takes, if not both: `I` a person, `C` a company. */
  holderType?: 'I' | 'C';
  sums?: (SumLimit & { name: string })[];
  /** What may be added to a plan, for everyone or for a tier. */
  options?: {
    code: string;
    name: string;
    /** How much more it costs, or 0 if that is no single percentage. */
    percent: number;
    /** What it adds, by benefit. Without it, it brings the plan's sum for the benefit of its own code. */
    sums?: Record<string, number>;
  }[];
  /** What a quote needs of each person, where that is more than an age band or an occupation. */
  pricedBy?: ('birthDate' | 'gender' | 'occupationCode')[];
  /** Plans of the insurer's other products, for a trip that none of these covers. */
  otherPlans?: Pick<Plan, 'planName' | 'medicalCoverEuros' | 'territory'>[];
  /** The ages whose sums are lower than the plan's, where the product departs from the usual ones. */
  ageNotes?: { minYears: number; maxYears: number; text: string }[];
  /** The plan that a checkout starts with, so that it can ask for a quote together with the plans. */
  firstPlanCode?: string;
  /** Empty unless the price goes by age. */
  ageBands: AgeBand[];
  mandatoryMaterialIds: string[];
  /** False if no benefit is paid on a death. */
  hasBeneficiaries?: boolean;
  /** A saved order may have to pass a gate before it is paid. See `checkRisk`. */
  hasGates?: boolean;
  /** Only full-time employees in occupation class 1 or 2, which the applicant affirms. */
  employeesOnly?: boolean;
}

export const getRules: Call<ProductKey, InsuranceRules> = {
  method: 'GET',
  paths: ['/api/premium/queryInsuranceRules/{productCode}'],
  access: 'anyone',
};

export interface OccupationFile {
  /** Changes whenever the product file does. */
  id: string;
  product_code: string;
  level_tree: OccupationNode[];
  /** The workbook in which to list people. */
  emp_url: string;
  /** A workbook that lists the occupations that can be insured. */
  occ_url: string;
}

export const getOccupations: Call<ProductKey, OccupationFile> = {
  method: 'GET',
  paths: ['/api/occupation/productCode'],
  access: 'anyone',
};

/** A document to read before buying. */
export interface Material {
  /** The same in both languages. It changes with the product file, though in format 2 not with its rates alone. */
  materialId: string;
  materialName: string;
  /** 17 is the broker's notice to customers, which is shown under the names of the parties. */
  materialType?: number;
  /** 0 is a file to download, 1 a link, and 2 text. */
  materialForm: 0 | 1 | 2;
  /** HTML, or for a file or a link its address. */
  materialContent: string;
  whetherMandatoryRead: boolean;
  /** It speaks of what was filled in, so it is read after the form. */
  isDeclaration?: boolean;
}

export interface Agreement {
  /** The mandatory ones are in the order in which they are read. */
  materialDtoList: Material[];
  /** The broker. */
  corporationName: string;
  /** The insurer. */
  underCompanyName: string;
  /** How long each mandatory document stays open before it can be agreed to. */
  countdownSeconds?: number;
  /** A confirmation before the reading. Its id is among the mandatory ones. */
  preInsure?: { materialId: string; /** HTML. */ healthNotice?: string };
}

export const getMaterials: Call<ProductKey, Agreement> = {
  method: 'GET',
  paths: ['/api/product/queryMaterials'],
  access: 'anyone',
};
