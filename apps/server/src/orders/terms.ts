import type { OrderBody } from '@baodan/api-client';
import { cleanHolder, cleanText } from '@baodan/validators';
import type { Context } from '../context';
import { refuseIfAny } from '../http/refusal';
import type { Viewer } from '../logins/viewer';
import { adjustedPrice, adjustmentOf } from '../pricing/adjustment';
import type { Price } from '../pricing/price';
import { findPlan, requireKnownTiers } from '../products/plans';
import type { Product } from '../products/read-folder';
import { limitsOf, type Limits } from '../products/rules';
import { checkOrder } from './check-order';
import { cleanPerson, insuredRows, type PersonRow } from './people';
import { quoteRequestOf } from './read-order';
import type { Order } from './tables';

type Agreed =
  | 'family'
  | 'productCode'
  | 'productVersion'
  | 'planCode'
  | 'startDate'
  | 'endDate'
  | 'cover'
  | 'invoice'
  | 'holder'
  | 'agreedDocumentIds'
  | 'totalFen'
  | 'adjustment'
  | 'draft';

/** What an order is for. With `draft` it is only kept, and otherwise it was checked and priced. */
export interface OrderTerms {
  product: Product;
  order: Pick<Order, Agreed>;
  people: PersonRow[];
  /** Whoever was logged in as it was saved. */
  savedBy?: Viewer | undefined;
}

/** Only what the product's family has. */
function coverOf(
  { destinations, affirms, consents, premises = [], sums = {}, ...policy }: OrderBody['salPolicy'],
  limits: Limits,
): Order['cover'] {
  const text = (typed = '') => cleanText(typed) || undefined;
  const remarks = text(policy.remarks);
  if (limits.family === 'travel')
    return {
      destinations: [...new Set(destinations)],
      affirms,
      consents,
      departureCity: text(policy.departureCity),
      visaCity: text(policy.visaCity),
      remarks,
    };
  return {
    ...{ destinations: [], remarks, consents },
    ...(limits.family === 'corporate-health' && {
      tiers: policy.tiers?.map((tier) => ({ ...tier, name: cleanText(tier.name) })),
    }),
    ...(limits.maxPremises && {
      premises: premises.map(({ regionCode, address }) => ({
        regionCode,
        address: cleanText(address),
      })),
      sums: Object.fromEntries(limits.sums.map(({ code }) => [code, sums[code] ?? 0])),
    }),
  };
}

export async function agreeTerms(
  context: Context,
  request: OrderBody,
): Promise<OrderTerms & { priced: Price }> {
  const { salPolicy, salPolicyHolder, salInsuredList } = request;
  const product = context.catalogue.onSale(salPolicy.productCode);
  const plan = findPlan(product, salPolicy.planCode, 'salPolicy.planCode');
  const limits = limitsOf(product, context.now(), plan);
  requireKnownTiers(product, salPolicy.tiers, 'salPolicy.tiers');
  refuseIfAny(checkOrder(request, plan, limits));
  const people = salInsuredList.map((person) => cleanPerson(person, limits));
  const priced = adjustedPrice(
    product,
    plan,
    quoteRequestOf(request),
    people,
    await adjustmentOf(context.db, salPolicy.policyId),
  );
  return {
    ...{ product, priced },
    people: insuredRows(priced),
    order: {
      family: product.family,
      productCode: salPolicy.productCode,
      productVersion: product.hash,
      planCode: plan.code,
      startDate: salPolicy.startDate,
      endDate: salPolicy.endDate,
      cover: coverOf(salPolicy, limits),
      invoice: salPolicy.invoice ?? null,
      holder: { ...cleanHolder(salPolicyHolder), holderType: salPolicyHolder.holderType },
      agreedDocumentIds: limits.mandatoryMaterialIds,
      totalFen: priced.totalFen,
      adjustment: priced.adjustment,
      draft: null,
    },
  };
}
