import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { resetUser } from '../logins/users';
import { describeDesk } from './desk';
import { bookTransfer, disable, grant, noteClaim, review, takeInvoice, takeStaff } from './tasks';

export const operatorOperations = [
  operation(contract.getDesk, describeDesk),
  operation(contract.uploadInvoice, takeInvoice),
  operation(contract.recordClaim, noteClaim),
  operation(contract.reviewCertificate, review),
  operation(contract.settleRefund, (context, { refundId, reference }) =>
    bookTransfer(context, refundId, reference).then(() => null),
  ),
  operation(contract.importStaff, takeStaff),
  operation(contract.grantProducts, grant),
  operation(contract.resetLogin, (context, { loginName }) => resetUser(context, loginName)),
  operation(contract.disableLogin, disable),
];
