import { CONSENTS } from '@baodan/validators';
import { boolean, number, string } from 'yup';
import * as changes from '../contract/endorsements';
import { getBenefitSheet, getCensusTemplate, getChangeTemplate } from '../contract/lists';
import { correctPolicy, quoteCorrection } from '../contract/lookup';
import * as records from '../contract/records';
import * as calls from '../contract/servicing';
import { getFilterChoices, getRecordTotals } from '../office/records';
import { describe } from './describe';
import { fields, file, key, list, optionalText, page, text } from './fields';
import { invoice, policy } from './lookup';
import { LIST_BYTES, orderKey, people, seen } from './orders';

const filter = {
  search: optionalText(),
  status: optionalText(),
  from: optionalText(),
  to: optionalText(),
  utm: optionalText(),
  channelId: optionalText(),
  sellerId: optionalText(),
  productCode: optionalText(),
  insurerId: optionalText(),
};
const listing = fields({ ...filter, page });
const ofKind = { ...filter, kind: string().oneOf(records.RECORD_KINDS).required() };
const policyKey = fields(policy);
const change = {
  ...policy,
  effectiveDate: text(),
  leaverIds: list(text()).max(9_999),
  salInsuredList: people,
};
const correction = {
  ...policy,
  startDate: optionalText(),
  endDate: optionalText(),
  insured: list(
    fields({
      position: number().required(),
      name: optionalText(),
      pinyin: optionalText(),
      passportNumber: optionalText(),
    }),
  ),
  names: list(fields({ idNumber: text(), name: text(), pinyin: optionalText() })).max(100),
  version: number().integer(),
  add: people.max(100),
  remove: list(number().integer().required()).max(100),
  consents: list(
    string()
      .oneOf([...CONSENTS, 'residency', 'employment'] as const)
      .required(),
  ).max(10),
};
const upload = fields({
  policyNo: optionalText(),
  policyId: optionalText(),
  multipartFile: file(),
  effectiveDate: optionalText(),
});

export const servicingSchemas = [
  describe(records.listQuotations, 'A page of quotations', listing),
  describe(records.listOrders, 'A page of orders', listing),
  describe(records.listPolicies, 'A page of policies', listing),
  describe(records.listEndorsements, 'A page of endorsements', listing),
  describe(records.exportRecords, 'A list as a workbook', fields(ofKind)),
  describe(getRecordTotals, 'What a list adds up to', fields({ ...ofKind, addsAll: boolean() })),
  describe(getFilterChoices, 'What the lists can be filtered by', fields({})),
  describe(
    records.getOrderDetails,
    'A quotation, order or endorsement, with its history',
    fields({ policyId: key(), policyNo: optionalText() }),
  ),
  describe(records.listPoliciesOfOrder, 'The policies of an order', orderKey),
  describe(records.listHolderCompanies, 'The companies among the holders', fields({})),
  describe(records.exportOrderPdf, 'A link to a quotation or an endorsement as a PDF', orderKey),
  describe(
    records.adjustPrice,
    'Adjust a quotation’s price within its product’s band',
    fields({
      policyId: key(),
      revision: number().required(),
      percent: number().integer().required(),
    }),
  ),
  describe(records.checkCancellable, 'Whether an application can be cancelled', orderKey),
  describe(records.cancelApplication, 'Cancel an application', fields(seen)),
  describe(
    records.deleteOrder,
    'Take a quotation or an ended order out of the lists',
    fields(seen),
  ),
  describe(
    records.getStatement,
    'A seller’s or a channel’s balance and statement',
    fields({ page }),
  ),

  describe(quoteCorrection, 'What a change to a trip costs or refunds', fields(correction)),
  describe(
    correctPolicy,
    'Change a trip’s dates or travellers, or correct a name or a passport number',
    fields({ ...correction, difference: number() }),
  ),
  describe(
    changes.listMembers,
    'Who was covered on a day',
    fields({ ...policy, on: optionalText(), search: optionalText(), page }),
  ),
  describe(changes.listEndorsementsOf, 'The endorsements of a policy', policyKey),
  describe(
    changes.quoteChange,
    'The price of adding and removing people',
    fields(change),
    LIST_BYTES,
  ),
  describe(
    changes.submitChange,
    'Add and remove people',
    fields({ ...change, version: number().required(), totalPremium: number().required() }),
    LIST_BYTES,
  ),
  describe(changes.compareList, 'Who has joined and left, by the whole staff list', upload),
  describe(changes.matchLeavers, 'The members on a sheet of leavers', upload),
  describe(changes.getBatchStatus, 'Whether an endorsement has taken effect', orderKey),
  describe(changes.getBatchStatusByGet, 'Whether an endorsement has taken effect', orderKey),
  describe(
    changes.renewPolicy,
    'A quotation for a policy’s next term',
    fields({ ...policy, refresh: boolean() }),
  ),
  describe(getChangeTemplate, 'The workbook for an endorsement', fields({ a: key(), b: key() })),
  describe(getCensusTemplate, 'The workbook for a census', fields({ productCode: key() })),
  describe(getBenefitSheet, 'A product’s benefits as a workbook', fields({ id: key() })),

  describe(calls.exportOriginalPolicy, 'A link to a policy as it was first issued', policyKey),
  describe(calls.exportInsureds, 'A link to a policy’s people as a workbook', policyKey),
  describe(
    calls.startExport,
    'Start a zip of several policies’ files',
    fields({
      type: string().oneOf(calls.EXPORT_TYPES).required(),
      policyNos: list(key()).min(1).max(200),
    }),
  ),
  describe(calls.getExport, 'How far a zip has got', fields({ exportId: key() })),
  describe(
    calls.reapplyInvoice,
    'Reverse a policy’s invoices, and ask for another',
    fields({ ...policy, ...invoice }),
  ),
  describe(
    calls.updateInvoice,
    'Change an invoice that has not been issued',
    fields({ ...policy, ...invoice }),
  ),
  describe(calls.getBillingDetails, 'Whom a policy’s invoice is made out to', policyKey),
  describe(calls.getRefunds, 'A policy’s refunds', policyKey),
  describe(calls.getRefundAccount, 'A policy’s refund account', policyKey),
  describe(
    calls.changeRefundAccount,
    'Change a policy’s refund account',
    fields({
      policyNo: optionalText(),
      policyId: optionalText(),
      bank: text().max(100),
      accountNo: text(),
    }),
  ),
  describe(calls.listRefundAccounts, 'The refund accounts that a holder has given', policyKey),
  describe(calls.listBanks, 'The larger banks', fields({})),
];
