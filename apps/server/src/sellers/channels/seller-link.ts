import { siteUrl } from '../../platform/pages/addresses';
import type { Context } from '../context';
import { signFor } from './admit-sale';
import { requireProduct, requireSeller } from './sellers';

export async function sellerLink(context: Context, sellerId: string, product: string) {
  const { id } = await requireSeller(context, sellerId);
  const sign = signFor(context, id, requireProduct(context, product));
  return {
    html: `<baodan-checkout product="${product}" seller="${id}" sign="${sign}"></baodan-checkout>`,
    url: siteUrl(context, 'index', { p: product, u: id, sign }),
  };
}
