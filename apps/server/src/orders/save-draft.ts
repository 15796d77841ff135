import type { OrderBody, placeDraft, saveDraft } from '@baodan/api-client';
import { chinaDate, cleanHolder, isDate } from '@baodan/validators';
import type { Handler } from '../http/operation';
import { unlessRefused } from '../http/refusal';
import { priceRequest } from '../pricing/quote-cover';
import { orderLink } from './order-link';
import { quoteRequestOf } from './read-order';
import { admitOrder, saveOrder } from './save-order';
import type { Context } from '../context';
import { findOrder } from './find-order';
import { wrongState } from './states';
import type { OrderTerms } from './terms';

export async function draftTerms(
  { catalogue, now }: Context,
  request: OrderBody,
): Promise<OrderTerms> {
  const { salPolicy, salPolicyHolder } = request;
  const { productCode, planCode, startDate, endDate } = salPolicy;
  const product = catalogue.onSale(productCode);
  const priced = await unlessRefused(() => priceRequest(product, quoteRequestOf(request), now()));
  const dateOr = (date: string) => (isDate(date) ? date : chinaDate(now()));
  return {
    product,
    people: [],
    order: {
      ...{ family: product.family, productCode, productVersion: product.hash, planCode },
      ...{
        startDate: dateOr(startDate),
        endDate: dateOr(endDate),
        cover: { destinations: [] },
        invoice: null,
      },
      holder: cleanHolder(salPolicyHolder),
      totalFen: priced?.totalFen ?? 0,
      // A price is adjusted for one revision.
      adjustment: null,
      // Nobody agrees for someone else: whoever opens it reads the documents.
      agreedDocumentIds: [],
      draft: {
        ...request,
        salPolicy: {
          ...salPolicy,
          agreedMaterialIds: [],
          affirms: undefined,
          consents: undefined,
          sign: undefined,
        },
      },
    },
  };
}

export const keepDraft: Handler<typeof saveDraft> = async (context, request, caller) => {
  const store = await admitOrder(context, request, caller);
  const order = await store(await draftTerms(context, request));
  return { policyId: order.id, url: await orderLink(context, order) };
};

export const placeAsSaved: Handler<typeof placeDraft> = async (context, agreed, caller) => {
  const order = await findOrder(context.db, agreed.policyId);
  if (!order.draft) throw wrongState(order);
  return saveOrder(
    context,
    { ...order.draft, salPolicy: { ...order.draft.salPolicy, ...agreed } },
    caller,
  );
};
