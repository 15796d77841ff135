import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { readOrder, readQuote } from './read-order';
import { keepDraft, placeAsSaved } from './save-draft';
import { inspect, saveOrder } from './save-order';

export const orderOperations = [
  operation(contract.saveTravelOrder, saveOrder),
  operation(contract.saveOrder, saveOrder),
  operation(contract.inspectOrder, inspect),
  operation(contract.saveDraft, keepDraft),
  operation(contract.placeDraft, placeAsSaved),
  operation(contract.getOrder, readOrder),
  operation(contract.getOrderQuote, readQuote),
];
