import * as calls from '@baodan/api-client/internal/office';
import { applyRates, findEarlierSales } from '../../money/commission/earlier-sales';
import { removeRate, setRate } from '../../money/commission/set-rate';
import { settleStatement } from '../../money/commission/settle';
import { operation, type Caller, type Operation } from '../../platform/http/operation';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { logExport } from '../exports/log';
import { describeRates } from './describe-rates';
import { listLines, listMonth } from './list-statements';
import { visibleRecipient } from './own-party';
import { linkToStatement } from './statement-page';
import { monthWorkbook, statementWorkbook } from './statement-sheets';

async function forExport(context: Context, { month, party }: calls.StatementKey, caller: Caller) {
  const recipient = await visibleRecipient(context, party, caller);
  await logExport(context, await staffOf(context, caller), 'statement', [recipient.name, month]);
  return recipient;
}

export const statementOperations: Operation<Context>[] = [
  operation(calls.getRates, describeRates),
  operation(calls.setRate, setRate),
  operation(calls.removeRate, removeRate),
  operation(calls.findEarlierSales, findEarlierSales),
  operation(calls.applyRates, applyRates),
  operation(calls.listStatements, listMonth),
  operation(calls.listStatementLines, listLines),
  operation(calls.exportStatement, async (context, key, caller) =>
    statementWorkbook(context, await forExport(context, key, caller), key.month, caller.language),
  ),
  operation(calls.exportStatements, async (context, { month }, caller) => {
    const { statements } = await listMonth(context, { month }, caller);
    await logExport(context, await staffOf(context, caller), 'statement', [month]);
    return monthWorkbook(month, statements, caller.language);
  }),
  operation(calls.shareStatement, async (context, key, caller) => {
    await forExport(context, key, caller);
    return linkToStatement(context, key);
  }),
  operation(calls.settleStatement, async (context, input, caller) =>
    settleStatement(context, input, (await staffOf(context, caller)).loginName),
  ),
];
