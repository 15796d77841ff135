import { DESTINATIONS, ID_TYPES, LIMITS } from '@baodan/validators';
import { boolean, lazy, type InferType, type ISchema, type ValidateOptions } from 'yup';
import { PAY_METHODS } from '../payments/methods';
import { code, count, fields, format, list, localized, oneOf, text, yuan } from './file-fields';

const flag = () => boolean().typeError('must be true or false');

/** Amounts under keys of the author's choosing. */
const amounts = () =>
  lazy((value: object | null | undefined) =>
    fields(Object.fromEntries(Object.keys(value ?? {}).map((key) => [key, yuan()]))),
  ) as ISchema<Record<string, number>>;

const FAMILIES = ['travel', 'group-accident'];

const everyProduct = <Family extends string>(family: Family) => ({
  format: format(),
  codes: list(code()),
  family: text().oneOf([family], `must be one of ${FAMILIES.join(', ')}`),
  name: localized(),
  stopSale: flag(),
});

const whoCanBeInsured = {
  age: fields({ minDays: count().optional(), minYears: count().optional(), maxYears: count() }),
  idTypes: list(oneOf(ID_TYPES.map(({ value }) => value))),
  maxInsured: count(1).max(LIMITS.maxInsured, `must be ${LIMITS.maxInsured} or fewer`),
};

const travelLimits = fields({
  ...whoCanBeInsured,
  maxTripDays: count(1),
  /** Makes it cover for any number of trips within this time. */
  termMonths: count(1).optional(),
  employeesOnly: flag(),
  maxLeadDays: count(),
  seniorTrip: fields({ overYears: count(), maxDays: count(1) }).optional(),
  excludedDestinations: list(text().oneOf(DESTINATIONS, 'must be an ISO country code'), 0),
});

const benefit = fields({
  code: code(),
  name: localized(),
  /** What the rules and the certificate must know about it. */
  kind: oneOf(['medical', 'repatriation', 'death', 'disability'] as const).optional(),
  headline: flag(),
});

const plan = fields({
  code: code(),
  name: localized(),
  recommended: flag(),
  medicalCoverEuros: count(),
  sums: amounts(),
  /** The premium for one person, by the longest trip that it pays for. */
  rates: fields({ tripDays: amounts() }),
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
  tab: oneOf(['notice', 'terms'] as const).optional(),
  text: localized().optional(),
  file: addresses(),
  link: addresses(),
});

const travelSchema = fields({
  ...everyProduct('travel'),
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
  }),
  underwriting: oneOf(['before-payment', 'after-payment'] as const).optional(),
  /** Off for an insurer that itself refuses overlapping cover, and holds minors to their cap. */
  checksOtherCover: flag(),
  cancellation: fields({
    noticeDays: count().optional(),
    noRefundAfterDays: count(1).optional(),
  }).optional(),
  payMethods: list(oneOf(Object.keys(PAY_METHODS))),
  limits: travelLimits,
  ageBands: list(fields({ code: code(), name: localized(), maxYears: count(), percent: count(1) })),
  benefits: list(benefit),
  plans: list(plan),
  documents: list(document),
  /** Markdown for the other tabs of its page. */
  tabs: fields({ claims: localized(), services: localized(), disclosure: localized() }).optional(),
  reading: fields({
    countdownSeconds: count(1).optional(),
    /** The codes of the documents to be read, in order, whatever each says of itself. */
    fixedList: list(code()).optional(),
    preInsure: flag(),
    healthNotice: localized().optional(),
  }).optional(),
});

const occupationClass = () => count(1).max(6, 'must be 6 or less');
const named = { code: code(), name: localized() };
const occupation = fields({ ...named, class: occupationClass(), refused: flag() });

const groupSchema = fields({
  ...everyProduct('group-accident'),
  limits: fields({ ...whoCanBeInsured, occupationClasses: list(occupationClass()) }),
  /** Asked about each person, besides the occupation. */
  asks: list(oneOf(['highRisk', 'idExpiry'] as const), 0).optional(),
  occupations: list(
    fields({ ...named, fields: list(fields({ ...named, occupations: list(occupation) })) }),
  ),
});

/** Checks a file by the schema of its family. */
export const productSchema = {
  validateSync(file: unknown, options: ValidateOptions): TravelFile | GroupFile {
    const isGroup = (file as { family?: unknown }).family === 'group-accident';
    return (isGroup ? groupSchema : travelSchema).validateSync(file, options);
  },
};

export type GroupFile = InferType<typeof groupSchema>;
export type TravelFile = InferType<typeof travelSchema>;
export type PlanFile = TravelFile['plans'][number];
