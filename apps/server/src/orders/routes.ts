import { getOrder, saveTravelOrder } from '@baodan/api-client';
import { operation } from '../http/operation';
import { readOrder } from './read-order';
import { saveOrder } from './save-order';

export const orderOperations = [
  operation(saveTravelOrder, saveOrder),
  operation(getOrder, readOrder),
];
