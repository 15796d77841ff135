import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { progress, start } from './batch-export';
import { exportList } from './export-records';
import { linkToOrderPdf } from './order-pdf';
import { linkTo } from './policy-files';

export const exportOperations = [
  operation(contract.exportPolicy, linkTo('exportPolicy')),
  operation(contract.exportOriginalPolicy, linkTo('exportOriginalPolicy')),
  operation(contract.exportInsureds, linkTo('exportInsureds')),
  operation(contract.exportInvoice, linkTo('exportInvoice')),
  operation(contract.startExport, start),
  operation(contract.getExport, progress),
  operation(contract.exportRecords, exportList),
  operation(contract.exportOrderPdf, linkToOrderPdf),
];
