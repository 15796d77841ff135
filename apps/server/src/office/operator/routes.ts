import * as contract from '@baodan/api-client';
import { bookTransfer } from '../../money/payments/refunds-by-transfer';
import { operation, type Operation } from '../../platform/http/operation';

import { setSeller } from '../../sellers/channels/sellers';
import { takeStaff } from '../../sellers/channels/staff';
import { resetUser } from '../../sellers/logins/users';
import { auditOperations } from '../audit/search';
import type { Context } from '../context';
import { describeDesk } from './desk';
import { directoryOperations } from './directory';
import { prepaidOperations } from './prepaid';
import { productOperations } from './products';
import { stuckWorkOperations } from './stuck-work';
import { disable, takeInvoice } from './tasks';

export const operatorOperations: Operation<Context>[] = [
  operation(contract.getDesk, describeDesk),
  operation(contract.uploadInvoice, takeInvoice),

  operation(contract.settleRefund, (context, { refundId, reference }) =>
    bookTransfer(context, refundId, reference).then(() => null),
  ),
  operation(contract.importStaff, takeStaff),
  operation(contract.grantProducts, (context, { sellerId, products = ['all'] }) =>
    setSeller(context, { sellerId, products }).then(() => null),
  ),
  operation(contract.resetLogin, (context, { loginName }, caller) =>
    resetUser(context, loginName, caller),
  ),
  operation(contract.disableLogin, disable),
  ...productOperations,
  ...directoryOperations,
  ...prepaidOperations,
  ...stuckWorkOperations,
  ...auditOperations,
];
