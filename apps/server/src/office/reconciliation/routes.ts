import * as calls from '@baodan/api-client/internal/office';
import { operation, type Operation } from '../../platform/http/operation';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { describeBill, describeDay, describeDays, describeMonth } from './describe-bills';
import { importBills } from './import-bills';
import { describeDifferences } from './open-differences';
import { reconcileDay } from './reconcile-day';
import { markDealtWith } from './record-differences';

export const billOperations: Operation<Context>[] = [
  operation(calls.listBills, (context, { month }, { language }) =>
    describeMonth(context, month, language),
  ),
  operation(calls.getBill, ({ db }, key, { language }) => describeBill(db, key, language)),
  operation(calls.listDifferences, ({ db }, filter, { language }) =>
    describeDifferences(db, filter, language),
  ),
  operation(calls.fetchBill, async (context, key, { language }) =>
    describeDay(context.db, await reconcileDay(context, key), language),
  ),
  operation(calls.uploadBill, async (context, { multipartFile, ...meant }, { language }) => {
    const bytes = new Uint8Array(await multipartFile.arrayBuffer());
    return describeDays(context.db, await importBills(context, bytes, meant), language);
  }),
  operation(calls.closeDifference, async (context, { differenceId, note }, caller) => {
    await markDealtWith(context, differenceId, note, (await staffOf(context, caller)).loginName);
    return null;
  }),
];
