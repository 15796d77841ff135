import type { adjustPrice } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { notAllowed } from '../logins/tokens';
import { lockOrder } from '../orders/find-order';
import { quoteRequestOf } from '../orders/read-order';
import { orders } from '../orders/tables';
import { markOf } from '../pricing/adjustment';
import { priceRequest } from '../pricing/quote-cover';
import { visibleOrder } from '../servicing/visible';

const CHANGED = {
  zh: '询价单已被修改或已提交，请刷新后重试',
  en: 'This quotation has been edited or placed. Reload it.',
};

export const adjust: Handler<typeof adjustPrice> = async (
  context,
  { policyId, revision, percent },
  caller,
) => {
  if ((await visibleOrder(context, policyId, caller)).viewer.role !== 'seller') throw notAllowed();
  await context.db.transaction(async (tx) => {
    const { draft, ...order } = await lockOrder(tx, policyId);
    if (!draft || order.revision !== revision) throw new Refusal('wrongState', CHANGED);
    const product = context.catalogue.onSale(order.productCode);
    const { min = 100, max = 100 } = product.priceBand ?? {};
    if (percent < min || percent > max)
      throw new Refusal('refused', {
        zh: `本产品的价格只能在标准保费的 ${min}% 至 ${max}% 之间`,
        en: `This product’s price must be from ${min}% to ${max}% of the standard premium.`,
      });
    const request = quoteRequestOf(draft);
    const adjustment = {
      percent,
      mark: markOf(
        product,
        request.planCode,
        request,
        priceRequest(product, request, context.now()),
      ),
    };
    const { totalFen } = priceRequest(product, request, context.now(), adjustment);
    await tx
      .update(orders)
      .set({ adjustment, totalFen, productVersion: product.hash })
      .where(eq(orders.id, policyId));
  });
  return null;
};
