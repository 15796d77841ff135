import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { progress, start } from './batch-export';
import { exportList } from './export-records';
import { linkToOrderPdf } from './order-pdf';
import { linkTo } from './policy-files';

export const exportOperations = [
  ...contract.EXPORT_TYPES.map((type) => operation(contract[type], linkTo(type))),
  operation(contract.startExport, start),
  operation(contract.getExport, progress),
  operation(contract.exportRecords, exportList),
  operation(contract.exportOrderPdf, linkToOrderPdf),
];
