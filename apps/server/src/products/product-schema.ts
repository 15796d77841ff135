import { DESTINATIONS, ID_TYPE } from '@baodan/validators';
import { boolean, lazy, type InferType, type ISchema } from 'yup';
import { PAY_METHODS } from '../payments/methods';
import { code, count, fields, format, list, localized, oneOf, text, yuan } from './file-fields';

const flag = () => boolean().typeError('must be true or false');

/** Amounts under keys of the author's choosing. */
const amounts = () =>
  lazy((value: object | null | undefined) =>
    fields(Object.fromEntries(Object.keys(value ?? {}).map((key) => [key, yuan()]))),
  ) as ISchema<Record<string, number>>;

const limits = fields({
  age: fields({ minDays: count().optional(), minYears: count().optional(), maxYears: count() }),
  idTypes: list(oneOf(Object.values(ID_TYPE))),
  maxInsured: count(1),
  maxTripDays: count(1),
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

export const productSchema = fields({
  format: format(),
  codes: list(code()),
  family: oneOf(['travel'] as const),
  name: localized(),
  insurer: fields({
    name: localized(),
    address: localized(),
    policyPrefix: code(),
    assistancePhone: text(),
    claimsPhone: text(),
  }),
  stopSale: flag(),
  payMethods: list(oneOf(Object.keys(PAY_METHODS))),
  limits,
  ageBands: list(fields({ code: code(), name: localized(), maxYears: count(), percent: count(1) })),
  benefits: list(benefit),
  plans: list(plan),
  documents: list(
    fields({ code: code(), name: localized(), mandatory: flag(), text: localized() }),
  ),
});

export type ProductFile = InferType<typeof productSchema>;
export type PlanFile = ProductFile['plans'][number];
