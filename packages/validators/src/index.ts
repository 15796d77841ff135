export {
  checkCompanyCertificate,
  checkCompanyHolder,
  type CompanyCertificate,
  type CompanyHolder,
} from './company/company';
export {
  CERTIFICATE_TYPES,
  certificateTypeOf,
  checkCompanyIdNumber,
  checkCreditCode,
  COMPANY_ID_TYPES,
  companyIdTypeOf,
} from './company/company-id';
export { INTERFACE, LIMITS } from './constants';
export { checkAddress, checkAddressCharacters, truncateAddress } from './contact/address';
export { checkContactRequest } from './contact/contact-request';
export { dialLink } from './contact/dial';
export { checkEmail, cleanEmail } from './contact/email';
export {
  checkHolderPhone,
  checkMobile,
  checkPhone,
  checkSmsCode,
  cleanPhone,
} from './contact/phone';
export {
  checkPremises,
  checkPremisesCount,
  checkSums,
  checkTiers,
  MAX_TIERS,
  type Tier,
  listCoverErrors,
  type Cover,
  type CoverLimits,
  type Premises,
  type SumLimit,
} from './cover/cover';
export { FAMILIES, traitsOf, type Family } from './cover/families';
export { checkAge, checkBirthDate, type AgeRange } from './dates/age';
export {
  addDays,
  checkDate,
  chinaDate,
  cleanDate,
  fullYears,
  isDate,
  periodDays,
  startOfChinaDate,
  termEnd,
  type IsoDate,
} from './dates/calendar';
export { checkFileSize, checkImage, hasImageExtension, imageTypeOf } from './files/images';
export { checkIdExpiry, cleanIdExpiry, LONG_TERM } from './identity/id-expiry';
export {
  checkIdNumber,
  checkPassportNumber,
  checkPermanentResidenceCard,
  checkResidencePermit,
  checkResidentId,
  cleanIdNumber,
  readIdNumber,
} from './identity/id-number';
export { cleanName, cleanPinyin, hasChinese } from './identity/clean-name';
export { isFromElsewhere } from './identity/from-elsewhere';
export { ID_TYPES } from './identity/id-type-options';
export { ID_TYPE, isNonMainlandId, isPassport } from './identity/id-types';
export {
  checkCompanyName,
  checkEitherName,
  checkGeneralName,
  checkInsuredName,
  checkNameScript,
  checkPinyin,
  checkPlainName,
} from './identity/names';
export {
  checkInvoice,
  INVOICE_TYPES,
  TAXPAYER_TYPES,
  UNIT_NATURES,
  type Invoice,
  type InvoicedHolder,
} from './money/invoice';
export { checkBankAccount, type BankAccount } from './money/bank-account';
export { checkBalanceLogin, checkVoucher, type BalanceLogin, type Voucher } from './money/payment';
export { daysInForce, refundOnCancellation, type Cancellation } from './money/refund';
export {
  checkOccupation,
  filterOccupations,
  indexOccupations,
  OCCUPATION_CLASSES,
  occupationClassLabel,
  refuseList,
  shortenOccupationName,
  type Occupation,
  type OccupationNode,
  type Occupations,
} from './occupations/occupations';
export {
  BENEFICIARY_TYPES,
  GENDERS,
  GENDERS_OR_UNKNOWN,
  HIGH_RISK_ANSWERS,
  HOLDER_TYPES,
  LANGUAGES,
  MARITAL_STATUSES,
  MATERIAL_LANGUAGES,
} from './options/lists';
export { numberOptions, optionLabel, optionValue, type Option } from './options/option';
export {
  checkBeneficiary,
  checkShares,
  cleanBeneficiary,
  equalShares,
  listBeneficiaryErrors,
  totalShare,
  type Beneficiary,
} from './people/beneficiaries';
export { checkCensus, checkTier, tierNamed, withEmployeesTiers } from './people/census';
export { cleanOnSave } from './people/clean-on-save';
export { cleanHolder, isCompany } from './people/clean-holder';
export { checkHolder, checkHolderType, type Holder } from './people/holder';
export { checkHeadcount, checkSelection } from './people/headcount';
export {
  checkInsured,
  cleanInsured,
  type ExtraField,
  type Insured,
  type InsuredLimits,
} from './people/insured';
export type { Person, PersonLimits } from './people/person';
export { RELATIONSHIP, RELATIONSHIPS } from './people/relationships';
export { checkConsents, CONSENTS, type Consent } from './people/consents';
export { markRepeats } from './people/repeats';
export { listErrors, type FieldProblems, type Problem, type ProblemCode } from './problem';
export { regionLevel, regionPath } from './regions/regions';
export { cleanText } from './text/clean';
export { checkPastedText, repairRadicals } from './text/radicals';
export {
  affirmationsFor,
  checkParticulars,
  type Affirmation,
  type Particulars,
} from './travel/application';
export { DESTINATIONS, isSchengenTrip, SCHENGEN_STATES } from './travel/destinations';
export {
  checkCoversTrip,
  checkDeclarations,
  checkOverlap,
  checkResidency,
  checkYearAbroad,
  type Declarations,
  type YearAbroad,
} from './travel/eligibility';
export { minorDeathCap, seniorSumPercent, sumInsuredAtAge } from './travel/sums';
export { checkPlanFor, isInTerritory } from './travel/territory';
export { checkTravellerAge } from './travel/traveller-age';
export {
  checkTraveller,
  checkTravellers,
  cleanTraveller,
  type Traveller,
  type TravellerLimits,
} from './travel/traveller';
export {
  checkPeriod,
  checkSchengenCover,
  checkTrip,
  termOf,
  type Period,
  type Trip,
  type TripLimits,
} from './travel/trip';
