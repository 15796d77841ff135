import { toSavedPerson, type renewPolicy } from '@baodan/api-client';
import { addDays, chinaDate, termEnd } from '@baodan/validators';
import { findSeller, isGranted } from '../channels/admit-sale';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { findOrder } from '../orders/find-order';
import { orderLink } from '../orders/order-link';
import { personOn } from '../orders/people';
import { draftTerms } from '../orders/save-draft';
import { createOrder } from '../orders/store-order';
import { coveredBy } from '../policies/find-policy';
import { unavailable } from '../products/unavailable';
import { visiblePolicy } from '../servicing/visible';
import { stayers } from './members';

const NOT_RENEWABLE = { zh: '该保单不能续保', en: 'This policy cannot be renewed.' };

export const renew: Handler<typeof renewPolicy> = async (context, key, caller) => {
  const { policy, order, viewer } = await visiblePolicy(context, key, caller);
  const { productCode, planCode, sellerId, channelId, holder, cover } = order;
  const { termMonths, maxLeadDays } = context.catalogue.onSale(productCode).limits;
  if (!termMonths || policy.cancellation) throw new Refusal('wrongState', NOT_RENEWABLE);
  const seller = await findSeller(context, sellerId);
  if (!seller || !isGranted(seller, productCode)) throw unavailable('product-not-allowed');

  const [, startDate = ''] = [addDays(policy.endDate, 1), chinaDate(context.now())].sort();
  const opens = addDays(startDate, -maxLeadDays);
  if (opens > chinaDate(context.now()))
    throw new Refusal('wrongState', {
      zh: `该保单自 ${opens} 起可以续保`,
      en: `This policy can be renewed from ${opens}.`,
    });
  const terms = await draftTerms(context, {
    salPolicy: {
      ...cover,
      productCode,
      planCode,
      startDate,
      endDate: termEnd(startDate, termMonths),
      totalPremium: 0,
      agreedMaterialIds: [],
    },
    salPolicyHolder: holder,
    salInsuredList: stayers(await coveredBy(context.db, policy), policy).map((row) =>
      toSavedPerson(personOn(row)),
    ),
  });
  // Asking again gives the same quotation, until that is edited.
  const source = {
    sellerId,
    channelId,
    reference: null,
    utm: {},
    referral: {},
    isHosted: false,
    requestHash: `renewal:${policy.id}:${policy.version}:${startDate}`,
  };
  const id = await createOrder(context, { ...terms, savedBy: viewer }, source);
  return orderLink(context, await findOrder(context.db, id));
};
