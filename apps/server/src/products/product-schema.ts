import { DESTINATIONS, ID_TYPES, isDate, LIMITS, type Family } from '@baodan/validators';
import { boolean, lazy, type InferType, type ISchema } from 'yup';
import { PLACES } from '../addresses/places';
import { PAY_METHODS } from '../payments/methods';
import { code, count, fields, format, list, localized, oneOf, text, yuan } from './file-fields';

const flag = () => boolean().typeError('must be true or false');

/** Amounts under keys of the author's choosing. */
const amounts = () =>
  lazy((value: object | null | undefined) =>
    fields(Object.fromEntries(Object.keys(value ?? {}).map((key) => [key, yuan()]))).optional(),
  ) as ISchema<Record<string, number> | undefined>;

const FAMILIES: Family[] = [
  'travel',
  'medical',
  'group-accident',
  'group-property',
  'corporate-health',
];

const occupationClass = () => count(1).max(6, 'must be 6 or less');
const named = { code: code(), name: localized() };
const region = () =>
  text().test('region', 'must be the six-digit code of a region', (value) => PLACES.has(value));
const date = () =>
  text()
    .optional()
    .test(
      'date',
      'must be a date such as 2027-01-31',
      (value) => value === undefined || isDate(value),
    );

// What only some families need is optional here, and `contradictions` asks for it.
const limits = fields({
  age: fields({
    minDays: count().optional(),
    minYears: count().optional(),
    maxYears: count(),
  }).optional(),
  idTypes: list(oneOf(ID_TYPES.map(({ value }) => value))).optional(),
  minInsured: count(1).optional(),
  maxInsured: count(1).max(LIMITS.maxInsured, `must be ${LIMITS.maxInsured} or fewer`).optional(),
  maxLeadDays: count(),
  /** How long cover lasts. On a travel product it makes that any number of trips within this time. */
  termMonths: count(1).optional(),
  maxTripDays: count(1).optional(),
  employeesOnly: flag(),
  seniorTrip: fields({ overYears: count(), maxDays: count(1) }).optional(),
  excludedDestinations: list(
    text().oneOf(DESTINATIONS, 'must be an ISO country code'),
    0,
  ).optional(),
  occupationClasses: list(occupationClass()).optional(),
  maxPremises: count(1).max(200, 'must be 200 or fewer').optional(),
  regions: list(region()).optional(),
});

const benefit = fields({
  code: code(),
  name: localized(),
  /** What the rules and the certificate must know about it. */
  kind: oneOf(['medical', 'repatriation', 'death', 'disability'] as const).optional(),
  headline: flag(),
  /** The buyer chooses its sum, from this up to the plan's. */
  minSum: count().optional(),
  /** A tier of staff may add it, for this many percent more. */
  optionalPercent: count(1).optional(),
});

const plan = fields({
  code: code(),
  name: localized(),
  recommended: flag(),
  medicalCoverEuros: count().optional(),
  sums: amounts(),
  /** The one of these that the family's price goes by. */
  rates: fields({
    /** For one person, by the longest trip that it pays for. */
    tripDays: amounts(),
    /** For one person and the whole term. */
    ageBand: amounts(),
    occupationClass: amounts(),
    /** For each thousand yuan of a benefit's sum, at each of the premises. */
    perThousand: amounts(),
  }),
});

const address = () => text().matches(/^https?:\/\//, 'must start with http:// or https://');
const addresses = () => fields({ zh: address(), en: address() }).optional();

const document = fields({
  code: code(),
  name: localized(),
  mandatory: flag(),
  customerNotice: flag(),
  declaration: flag(),
  /** The tab of the product's page that also shows it. */
  tab: oneOf(['notice', 'terms', 'downloads'] as const).optional(),
  text: localized().optional(),
  file: addresses(),
  link: addresses(),
});

const occupation = fields({ ...named, class: occupationClass(), refused: flag() });

const risk = fields({
  notice: localized(),
  /** An order is high-risk from this occupation class or this total sum, or if anyone does high-risk work. */
  fromClass: occupationClass().optional(),
  fromSum: count(1).optional(),
  /** Which orders must acknowledge the notice. The high-risk ones unless given. */
  notify: oneOf(['always', 'high-risk'] as const).optional(),
  /** Which orders wait for the stamped risk report. None unless given. */
  stamp: oneOf(['always', 'high-risk'] as const).optional(),
});

export const productSchema = fields({
  format: format(),
  codes: list(code()),
  family: oneOf(FAMILIES),
  name: localized(),
  stopSale: flag(),
  /** Its page in the portal. Each code has a page of its own name unless given. */
  pageName: code().optional(),
  /** Its page has no tabs, and is only the form. */
  noDetail: flag(),
  summary: localized().optional(),
  tags: list(localized(), 0).optional(),
  /** Lower comes first in a list. */
  rank: count().optional(),
  insurer: fields({
    name: localized(),
    address: localized(),
    policyPrefix: code(),
    assistancePhone: text(),
    claimsPhone: text(),
    /** Names the settings of the insurer's own system. Without it, policies are issued here. */
    connection: text()
      .matches(/^[A-Z][A-Z\d_]*$/, 'must be capital letters, digits and _')
      .optional(),
    /** The broker's agreement with it, for the disclosure. */
    cooperation: fields({ from: date(), to: date(), scope: localized() }).optional(),
  }),
  underwriting: oneOf(['before-payment', 'after-payment'] as const).optional(),
  /** Off for an insurer that itself refuses overlapping cover, and holds minors to their cap. */
  checksOtherCover: flag(),
  cancellation: fields({
    noticeDays: count().optional(),
    noRefundAfterDays: count(1).optional(),
  }).optional(),
  payMethods: list(oneOf(Object.keys(PAY_METHODS))),
  limits,
  /** `percent` is of the trip's rate, and 100 unless given. */
  ageBands: list(fields({ ...named, maxYears: count(), percent: count(1).optional() })).optional(),
  /** Asked about each person, besides the occupation. */
  asks: list(oneOf(['highRisk', 'idExpiry'] as const), 0).optional(),
  occupations: list(
    fields({ ...named, fields: list(fields({ ...named, occupations: list(occupation) })) }),
  ).optional(),
  /** Buildings and markets that the form suggests. */
  addresses: list(fields({ region: region(), address: text() })).optional(),
  risk: risk.optional(),
  /** A company buys it for up to 200 people, and each gets a policy of their own. */
  bulk: flag(),
  /** How far a seller may adjust a quotation's price, in percent of the rate. */
  priceBand: fields({ min: count(1).max(100, 'must be 100 or less'), max: count(100) }).optional(),
  benefits: list(benefit),
  plans: list(plan),
  documents: list(document),
  /** Markdown for the other tabs of its page. */
  tabs: fields({ claims: localized(), services: localized(), disclosure: localized() }).optional(),
  /** Follows the words of the claims tab. */
  claimGuide: fields({
    reportPrescription: localized().optional(),
    paymentMethod: localized().optional(),
    smallQuickCompensation: localized().optional(),
    smallQuickCompensationRequire: localized().optional(),
    smallClaims: localized().optional(),
    smallClaimsPath: localized().optional(),
    sendContacts: localized().optional(),
    sendPhone: localized().optional(),
    expressNotice: localized().optional(),
    materials: list(fields({ kind: localized(), name: localized(), text: localized() })).optional(),
  }).optional(),
  reading: fields({
    countdownSeconds: count(1).optional(),
    /** The codes of the documents to be read, in order, whatever each says of itself. */
    fixedList: list(code()).optional(),
    preInsure: flag(),
    healthNotice: localized().optional(),
  }).optional(),
});

export type ProductFile = InferType<typeof productSchema>;
export type PlanFile = ProductFile['plans'][number];
