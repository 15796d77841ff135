import type { getRates } from '@baodan/api-client/internal/office';
import { allEarners, requireEarner } from '../../money/commission/parties';
import { readRates, toPercent } from '../../money/commission/rates';
import type { Handler } from '../../platform/http/operation';
import { inLanguage } from '../../platform/localized';
import type { Context } from '../context';
import { ownParty } from './own-party';

export const describeRates: Handler<Context, typeof getRates> = async (context, input, caller) => {
  const own = await ownParty(context, caller);
  const earner = own ?? (input.earner ? await requireEarner(context, input.earner) : undefined);
  const rates = await readRates(context.db, earner && [earner]);
  return {
    rates: rates.map((row) => ({
      rateId: row.id,
      earner: row.earner,
      productCode: row.productCode ?? undefined,
      planCode: row.planCode ?? undefined,
      firstDay: row.firstDay ?? undefined,
      lastDay: row.lastDay ?? undefined,
      percent: toPercent(row.rate),
    })),
    earners: own
      ? []
      : (await allEarners(context)).map(({ party, name }) => ({ earner: party, name })),
    products: [...context.catalogue.listings]
      .filter(([code]) => !own || rates.some(({ productCode }) => productCode === code))
      .map(([code, { product }]) => ({
        code,
        name: inLanguage(product.name, caller.language),
        insurerName: inLanguage(product.insurer.name, caller.language),
        plans: product.plans.map((plan) => ({
          code: plan.code,
          name: inLanguage(plan.name, caller.language),
        })),
      })),
  };
};
