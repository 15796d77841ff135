import { GENDERS, ID_TYPE, ID_TYPES, RELATIONSHIP, RELATIONSHIPS } from '@baodan/validators';
import { number, string, type Schema } from 'yup';
import type { Call } from '../contract/call';
import { getListTemplate, getRejectedRows, parseList } from '../contract/lists';
import { getOrder, quote, saveTravelOrder } from '../contract/orders';
import { getPayMethods, getPaymentStatus, startPayment } from '../contract/payments';
import { getPolicyPdf, getPolicyResult } from '../contract/policies';
import { getMaterials, getPlans, getProduct, getRules } from '../contract/products';
import { code, fields, file, key, list, optionalText, text } from './fields';

/** What the server needs to know about a call, and a browser does not. */
export interface CallSchema {
  call: Call;
  summary: string;
  input: Schema;
}

function describe<Input>(call: Call<Input>, summary: string, input: Schema<Input>): CallSchema {
  return { call, summary, input };
}

const productCode = key();
const orderKey = fields({ policyId: key() });
const period = { startDate: text(), endDate: text() };
const person = {
  name: text(),
  idType: code(ID_TYPES, ID_TYPE.residentId),
  idNumber: text(),
  birthDate: text(),
  gender: code(GENDERS),
};
const beneficiary = fields({
  name: text(),
  idType: person.idType,
  idNumber: text(),
  relationship: code(RELATIONSHIPS),
  percentage: text(),
});

const listUpload = fields({
  multipartFile: file(),
  productCode: optionalText(),
  startDate: optionalText(),
  sheet: optionalText(),
  columns: optionalText(),
});

export const callSchemas: readonly CallSchema[] = [
  describe(
    getProduct,
    'A product, if the channel may sell it on the calling page',
    fields({ productCode, userId: optionalText(), channelId: optionalText() }),
  ),
  describe(
    getPlans,
    'The plans of a product, with benefits and the price for one person',
    fields({ productCode, startDate: optionalText(), endDate: optionalText() }),
  ),
  describe(getRules, 'The limits that an order must keep to', fields({ productCode })),
  describe(getMaterials, 'The documents to read before buying', fields({ productCode })),
  describe(
    quote,
    'The price of a plan for these dates and people',
    fields({
      productCode,
      planCode: text(),
      ...period,
      salInsuredList: list(fields({ birthDate: optionalText(), ageBand: optionalText() })),
    }),
  ),
  describe(
    saveTravelOrder,
    'Check, price and save an order, or change an unpaid one',
    fields({
      salPolicy: fields({
        policyId: optionalText(),
        productCode,
        planCode: text(),
        channelId: optionalText(),
        reference: optionalText().max(100),
        ...period,
        destinations: list(text()),
        totalPremium: number().required(),
        agreedMaterialIds: list(text()),
      }),
      salPolicyHolder: fields({
        holderType: string<'I'>().oneOf(['I']).default('I'),
        ...person,
        mobile: text(),
        email: text(),
      }),
      salInsuredList: list(
        fields({
          ...person,
          pinyin: text(),
          passportNumber: text(),
          relationship: code(RELATIONSHIPS, RELATIONSHIP.self),
          beneficiaries: list(beneficiary).default(undefined),
        }),
      ),
    }),
  ),
  describe(getOrder, 'A saved order, with its state and price', orderKey),
  describe(
    getPayMethods,
    'The ways to pay for a product',
    fields({ productCode, userId: optionalText() }),
  ),
  describe(
    startPayment,
    'Start paying for an order',
    fields({ policyId: key(), payMethod: key() }),
  ),
  describe(getPaymentStatus, 'Code 1049 until the order is paid, then 00', orderKey),
  describe(getPolicyResult, 'Code 1049 until the policy is issued, then its number', orderKey),
  describe(
    getPolicyPdf,
    'The e-policy, by the signed link that queryPolicyResult gives',
    fields({ policyNo: key(), expires: text(), signature: text() }),
  ),
  describe(parseList, 'Read and check a list of insured people', listUpload),
  describe(getRejectedRows, 'A workbook of the rows of a list that have errors', listUpload),
  describe(
    getListTemplate,
    'The workbook in which to list people for a product',
    fields({ productCode }),
  ),
];
