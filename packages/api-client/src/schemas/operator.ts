import { boolean } from 'yup';
import * as calls from '../contract/operator';
import { describe } from './describe';
import { fields, file, key, list, text } from './fields';
import { policy } from './lookup';

const login = fields({ loginName: key() });

export const operatorSchemas = [
  describe(calls.getDesk, 'All that waits for staff', fields({})),
  describe(
    calls.uploadInvoice,
    'Give a requested invoice its PDF',
    fields({ invoiceId: key(), multipartFile: file() }),
  ),
  describe(calls.recordClaim, 'Record that a policy has had a claim', fields(policy)),
  describe(
    calls.reviewCertificate,
    'Pass or reject a company’s certificate',
    fields({ id: key(), passes: boolean().required() }),
  ),
  describe(
    calls.settleRefund,
    'Book the bank transfer that paid a refund',
    fields({ refundId: key(), reference: key().matches(/^[\w.-]{1,64}$/) }),
  ),
  describe(
    calls.importStaff,
    'Add or change a channel’s staff',
    fields({ channelId: key(), lines: list(text()).max(5_000) }),
  ),
  describe(
    calls.grantProducts,
    'Set what a seller may sell',
    fields({ sellerId: key(), products: list(key()).default(undefined) }),
  ),
  describe(calls.resetLogin, 'Give a login a new password', login),
  describe(calls.disableLogin, 'Disable a login', login),
];
