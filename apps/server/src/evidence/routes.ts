import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { takePage } from './record-page';
import { sendTrail, showTrail } from './show-trail';

export const evidenceOperations = [
  operation(contract.recordPage, takePage),
  operation(contract.getTrail, showTrail),
  operation(contract.exportTrail, sendTrail),
];
