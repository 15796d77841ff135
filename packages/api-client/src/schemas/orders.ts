import {
  GENDERS,
  ID_TYPE,
  ID_TYPES,
  RELATIONSHIP,
  RELATIONSHIPS,
  type Affirmation,
} from '@baodan/validators';
import { boolean, number, string } from 'yup';
import { getOrder, quote, saveTravelOrder, UTM_NAMES } from '../contract/orders';
import { getPolicyPdf, getPolicyResult } from '../contract/policies';
import { describe } from './describe';
import { code, fields, key, list, optionalText, text } from './fields';
import { invoice } from './lookup';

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

export const orderSchemas = [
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
        creator: optionalText(),
        sign: optionalText(),
        reference: optionalText().max(100),
        utm: fields(Object.fromEntries(UTM_NAMES.map((name) => [name, optionalText()]))).default(
          undefined,
        ),
        ...period,
        destinations: list(text()),
        totalPremium: number().required(),
        agreedMaterialIds: list(text()),
        departureCity: optionalText(),
        visaCity: optionalText(),
        remarks: optionalText(),
        affirms: list(string<Affirmation>().required().oneOf(['residency', 'employment'])).default(
          undefined,
        ),
        invoice: fields(invoice).default(undefined),
        channelType: optionalText().matches(/^[\w-]{0,40}$/),
        staffNo: optionalText(),
        hosted: boolean(),
      }),
      salPolicyHolder: fields({
        holderType: string().oneOf(['I', 'C']).default('I'),
        ...person,
        mobile: text(),
        email: text(),
        contactName: optionalText(),
        englishName: optionalText(),
        idExpiry: optionalText(),
        address: optionalText(),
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
  describe(getPolicyResult, 'Code 1049 until the policy is issued, then its number', orderKey),
  describe(
    getPolicyPdf,
    'The e-policy, by the signed link that queryPolicyResult gives',
    fields({ policyNo: key(), expires: text(), signature: text() }),
  ),
];
