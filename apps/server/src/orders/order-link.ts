import { siteUrl } from '../apps/address';
import { signFor } from '../channels/admit-sale';
import type { Context } from '../context';
import { pageNameOf } from '../products/product-pages';
import { orderTokenOf } from './order-token';
import type { Order } from './tables';

/** The page on which an order is edited and paid. Its token is after the #, which no server is sent. */
export async function orderLink(context: Context, order: Order): Promise<string> {
  const { id, productCode: p, channelId: channel, sellerId: u } = order;
  const product =
    context.catalogue.all.find(([code]) => code === p)?.[1] ??
    (await context.catalogue.version(order.productVersion));
  const page = channel && order.family === 'travel' ? 'astp/addPolicy' : pageNameOf(product, p);
  return `${siteUrl(context, page, channel ? { p, channel } : { p, u, sign: signFor(context, u, p) })}#order=${id}.${orderTokenOf(context, id)}`;
}
