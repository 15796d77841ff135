import { getListTemplate, getRejectedRows, parseList } from '@baodan/api-client';
import { operation } from '../http/operation';
import { exportRejectedRows, importList } from './import-list';
import { listTemplate } from './template';

export const listOperations = [
  operation(parseList, importList),
  operation(getRejectedRows, exportRejectedRows),
  operation(getListTemplate, listTemplate),
];
