import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { compare } from './compare-list';
import { membersOn } from './members';
import { renew } from './renew';
import { batchStatus, quote, submit } from './submit-change';

export const endorsementOperations = [
  operation(contract.listMembers, membersOn),
  operation(contract.quoteChange, quote),
  operation(contract.submitChange, submit),
  operation(contract.compareList, (...request) => compare(...request, true)),
  operation(contract.matchLeavers, (...request) => compare(...request, false)),
  operation(contract.getBatchStatus, batchStatus),
  operation(contract.getBatchStatusByGet, batchStatus),
  operation(contract.renewPolicy, renew),
];
