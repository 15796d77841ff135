import type { quote, QuoteRequest } from '@baodan/api-client';
import {
  checkBirthDate,
  checkHeadcount,
  checkOccupation,
  checkPeriod,
  checkPremisesCount,
  checkSums,
  checkTier,
  checkTiers,
  checkTravellerAge,
  cleanDate,
  cleanText,
  listErrors,
} from '@baodan/validators';
import type { Handler } from '../http/operation';
import { refuseIfAny } from '../http/refusal';
import { findPlan, requireKnownTiers } from '../products/plans';
import type { Product } from '../products/read-folder';
import { limitsOf } from '../products/rules';
import { adjustedPrice, adjustmentOf, type Adjustment } from './adjustment';
import { toQuote } from './price';

/** Checks only what the price goes by, so that there is one before the rest is known. */
export function priceRequest(
  product: Product,
  request: QuoteRequest,
  now: Date,
  adjustment?: Adjustment | null,
) {
  const plan = findPlan(product, request.planCode);
  const limits = limitsOf(product, now, plan);
  const { occupations, maxPremises } = limits;
  const people = request.salInsuredList.map(
    ({ birthDate = '', ageBand, occupationCode = '', tier }) =>
      occupations
        ? { occupationCode: cleanText(occupationCode) }
        : { birthDate: cleanDate(birthDate), ageBand, tier },
  );

  const tiers = product.family === 'corporate-health' ? (request.tiers ?? []) : undefined;
  requireKnownTiers(product, tiers);
  refuseIfAny([
    ...listErrors('', tiers ? checkTiers(tiers) : {}),
    ...people.flatMap(({ tier }, row) =>
      tiers ? listErrors(`salInsuredList[${row}]`, { tier: checkTier(tier, tiers) }) : [],
    ),
    ...listErrors('', checkPeriod(request, limits)),
    ...listErrors('', {
      salInsuredList: checkHeadcount(people.length, limits.maxInsured),
      premisesCount: maxPremises
        ? checkPremisesCount(request.premisesCount ?? 0, maxPremises)
        : undefined,
    }),
    ...listErrors('sums', checkSums(request.sums, limits.sums)),
    ...people.flatMap(({ birthDate = '', ageBand, occupationCode = '' }, row) => {
      if (occupations)
        return listErrors(`salInsuredList[${row}]`, {
          occupationCode: checkOccupation(occupationCode, occupations, limits.occupationClasses),
        });
      if (!birthDate && product.ageBands?.some(({ code }) => code === ageBand)) return [];
      return listErrors(`salInsuredList[${row}]`, {
        birthDate:
          checkBirthDate(birthDate, limits.today) ?? checkTravellerAge(birthDate, request, limits),
      });
    }),
  ]);
  return adjustedPrice(product, plan, request, people, adjustment);
}

export const quoteCover: Handler<typeof quote> = async (context, request, { language }) => {
  const product = context.catalogue.onSale(request.productCode);
  return toQuote(
    priceRequest(product, request, context.now(), await adjustmentOf(context.db, request.policyId)),
    language,
  );
};
