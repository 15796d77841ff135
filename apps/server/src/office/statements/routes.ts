import * as calls from '@baodan/api-client/internal/office';
import { applyRates, findEarlierSales } from '../../money/commission/earlier-sales';
import { removeRate, setRate } from '../../money/commission/set-rate';
import { settleStatement } from '../../money/commission/settle';
import { operation, type Operation } from '../../platform/http/operation';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { describeRates } from './describe-rates';
import { writeStatement } from './export-statement';
import { listLines, listMonth } from './list-statements';

export const statementOperations: Operation<Context>[] = [
  operation(calls.getRates, describeRates),
  operation(calls.setRate, setRate),
  operation(calls.removeRate, removeRate),
  operation(calls.findEarlierSales, findEarlierSales),
  operation(calls.applyRates, applyRates),
  operation(calls.listStatements, listMonth),
  operation(calls.listStatementLines, listLines),
  operation(calls.exportStatement, writeStatement),
  operation(calls.settleStatement, async (context, input, caller) =>
    settleStatement(context, input, (await staffOf(context, caller)).loginName),
  ),
];
