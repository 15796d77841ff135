import { cleanText, tierNamed } from '@baodan/validators';
import { ageDate, bandOf, effectiveRow, type InsuredRow } from '../order/draft';
import { useSaleState } from '../order/use-sale';

/** Each person's share of the order's price, or `undefined` outside an order. */
export function usePremiums() {
  const state = useSaleState((all) => all);
  if (!state?.offer) return undefined;
  const {
    draft,
    price,
    offer: { rules },
  } = state;
  return (row: InsuredRow) => {
    const band = bandOf(
      effectiveRow(row, draft.holder),
      rules.ageBands,
      ageDate(draft.cover, rules.today),
    );
    const job = rules.occupations?.get(row.occupationCode ?? '');
    const { tiers } = draft.cover;
    const ownTier = tiers && cleanText(tierNamed(tiers, row.tier)?.name ?? '');
    const line = price.loading
      ? undefined
      : price.quote?.lines.find(({ ageBand, occupationClass, tier }) =>
          band
            ? ageBand === band.code && tier === ownTier
            : job && !job.refused && occupationClass === job.occupationClass,
        );
    return line && line.premium / line.count;
  };
}
