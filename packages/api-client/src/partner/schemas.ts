import { CONSENTS, GENDERS, HIGH_RISK_ANSWERS, ID_TYPES, RELATIONSHIPS } from '@baodan/validators';
import { boolean, string, type Schema } from 'yup';
import type { OfferConsent, OrderPayment } from '../contract/offers';
import { code, fields, key, list, optionalText, text } from '../schemas/fields';
import { offerRequest } from '../schemas/offers';
import { beneficiary, LIST_BYTES } from '../schemas/orders';
import { PARTNER_CALLS as calls, type PartnerCall } from './contract';

export interface PartnerSchema {
  call: PartnerCall;
  summary: string;
  input: Schema;
  /** The largest body, where that is not 1 MB. */
  maxBytes?: number;
  /** A field that it does not know is refused, since a misspelt `preview` would do the real thing. */
  isStrict?: true;
}

const describe = <Input>(
  call: PartnerCall<Input>,
  summary: string,
  input: Schema<Input>,
  more: Pick<PartnerSchema, 'maxBytes' | 'isStrict'> = {},
): PartnerSchema => ({ call, summary, input, ...more });

const identity = {
  name: optionalText(),
  idType: code(ID_TYPES).default(undefined),
  idNumber: optionalText(),
  birthDate: optionalText(),
  gender: code(GENDERS).default(undefined),
  idExpiry: optionalText(),
  mobile: optionalText(),
};

const person = fields({
  ...identity,
  pinyin: optionalText(),
  passportNumber: optionalText(),
  relationship: code(RELATIONSHIPS).default(undefined),
  occupationCode: optionalText(),
  highRisk: code(HIGH_RISK_ANSWERS).default(undefined),
  workUnit: optionalText(),
  beneficiaries: list(beneficiary).max(20).default(undefined),
});

const holder = fields({
  holderType: string().oneOf(['I', 'C']),
  ...identity,
  email: optionalText(),
  contactName: optionalText(),
  englishName: optionalText(),
  address: optionalText(),
});

const consent = string<OfferConsent>()
  .required()
  .oneOf([...CONSENTS, 'residency', 'employment']);

const dates = { startDate: optionalText(), endDate: optionalText() };
const id = key();

export const partnerSchemas: readonly PartnerSchema[] = [
  describe(calls.listProducts, 'The products that the channel may sell', fields({})),
  describe(
    calls.listOccupations,
    'The occupations that a product insures',
    fields({ code: key() }),
  ),
  describe(
    calls.createOffer,
    'Each plan’s price for these dates and people, held for 30 minutes',
    fields(offerRequest),
    { maxBytes: LIST_BYTES },
  ),
  describe(
    calls.createOrder,
    'Order an offer, and pay from the channel’s account or get a link to pay',
    fields({
      offerId: key(),
      plan: text(),
      agreedDocumentIds: list(text()).max(100),
      consents: list(consent).max(10),
      reference: optionalText().max(100),
      holder,
      insured: list(person),
      payment: string<OrderPayment>().required().oneOf(['account', 'link']),
      language: string<'zh-cn' | 'en-us'>().oneOf(['zh-cn', 'en-us']),
      ...dates,
      destinations: list(text()).max(300).default(undefined),
    }),
    { maxBytes: LIST_BYTES },
  ),
  describe(calls.getOrder, 'One of the channel’s orders, with its policies', fields({ id })),
  describe(
    calls.listOrders,
    'The channel’s orders, or those with one reference',
    fields({ reference: optionalText(), before: optionalText() }),
    { isStrict: true },
  ),
  describe(
    calls.changeOrder,
    'Change an order’s dates, people or names, or see what that would cost',
    fields({
      id,
      ...dates,
      add: list(person),
      remove: list(text()).max(9_999),
      correct: list(
        fields({
          idNumber: text(),
          name: optionalText(),
          pinyin: optionalText(),
          passportNumber: optionalText(),
        }),
      ).max(100),
      consents: list(consent).max(10),
      preview: boolean(),
    }),
    { maxBytes: LIST_BYTES, isStrict: true },
  ),
  describe(
    calls.cancelOrder,
    'Cancel an order, or see what that would refund',
    fields({ id, preview: boolean() }),
    { isStrict: true },
  ),
  describe(calls.getBalance, 'What is left in the channel’s prepaid account', fields({})),
  describe(
    calls.listStatements,
    'The totals of the channel’s statements, month by month',
    fields({}),
  ),
  describe(
    calls.getStatement,
    'The channel’s statement for a month, as YYYY-MM, by China’s calendar',
    fields({ month: key() }),
  ),
];
