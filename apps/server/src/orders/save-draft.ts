import type { saveDraft } from '@baodan/api-client';
import { chinaDate, cleanHolder, isDate } from '@baodan/validators';
import type { Handler } from '../http/operation';
import { unlessRefused } from '../http/refusal';
import { adjustmentOf } from '../pricing/adjustment';
import { priceRequest } from '../pricing/quote-cover';
import { orderLink } from './order-link';
import { quoteRequestOf } from './read-order';
import { admitOrder } from './save-order';

export const keepDraft: Handler<typeof saveDraft> = async (context, request, caller) => {
  const { db, catalogue, now } = context;
  const store = await admitOrder(context, request, caller);
  const { salPolicy, salPolicyHolder } = request;
  const { productCode, planCode, startDate, endDate, policyId } = salPolicy;
  const product = catalogue.onSale(productCode);
  const adjustment = await adjustmentOf(db, policyId);
  const priced = await unlessRefused(() =>
    priceRequest(product, quoteRequestOf(request), now(), adjustment),
  );
  const dateOr = (date: string) => (isDate(date) ? date : chinaDate(now()));
  const order = await store({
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
      adjustment: priced?.adjustment ?? null,
      // Nobody agrees for someone else: whoever opens it reads the documents.
      agreedDocumentIds: [],
      draft: {
        ...request,
        salPolicy: { ...salPolicy, agreedMaterialIds: [], affirms: undefined, sign: undefined },
      },
    },
  });
  return { policyId: order.id, url: await orderLink(context, order) };
};
