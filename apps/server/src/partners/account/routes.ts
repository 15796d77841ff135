import * as contract from '@baodan/api-client';
import { operation, type Operation } from '../../platform/http/operation';
import { channelIdOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { listDeliveries, sendAgain } from './deliveries';
import { describeAccount } from './describe-account';
import { addKey, revokeKey } from './keys';
import { chooseLowBalanceMail } from './low-balance-mail';
import { addOrigin, removeOrigin } from './origins';

export const accountOperations: Operation<Context>[] = [
  operation(contract.getChannelAccount, describeAccount),
  operation(contract.addChannelKey, async (context, _, caller) =>
    addKey(context, await channelIdOf(context, caller)),
  ),
  operation(contract.revokeChannelKey, async (context, { keyId }, caller) =>
    revokeKey(context, await channelIdOf(context, caller), keyId),
  ),
  operation(contract.addChannelOrigin, addOrigin),
  operation(contract.removeChannelOrigin, removeOrigin),
  operation(contract.setLowBalanceMail, chooseLowBalanceMail),
  operation(contract.listWebhookDeliveries, listDeliveries),
  operation(contract.resendWebhook, sendAgain),
];
