import { countVisit } from '@baodan/api-client';
import { operation, type Operation } from '../../platform/http/operation';
import { admitSale } from '../../sellers/channels/admit-sale';
import type { Context } from '../context';
import { addToTotals } from './add-to-totals';

export const totalOperations: Operation<Context>[] = [
  // It has no limit for each caller, since counting against one would keep a trace of their address.
  operation(countVisit, async (context, visit, caller) => {
    const { productCode, step } = visit;
    context.catalogue.onSale(productCode);
    const through = await admitSale(context, visit, caller);
    await addToTotals(context.db, context.now(), { ...through, productCode }, { [step]: 1 });
    return null;
  }),
];
