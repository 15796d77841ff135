import { exportOverview, getOverview } from '@baodan/api-client/internal/office';
import { operation, type Operation } from '../../platform/http/operation';
import type { Context } from '../context';
import { describeOverview } from './describe-overview';
import { overviewWorkbook } from './export-overview';

export const overviewOperations: Operation<Context>[] = [
  operation(getOverview, describeOverview),
  operation(exportOverview, overviewWorkbook),
];
