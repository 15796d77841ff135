import type { getProduct } from '@baodan/api-client';
import { siteUrl } from '../apps/address';
import { admitSale } from '../channels/admit-sale';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import { pageNameOf } from './product-pages';

export const describeProduct: Handler<typeof getProduct> = async (context, input, caller) => {
  const { catalogue, settings } = context;
  const product = catalogue.onSale(input.productCode);
  // A `userId` with no `sign` claims nothing: the specification sends one just to read the product.
  if (input.channelId !== undefined || input.sign !== undefined)
    await admitSale(context, { ...input, sellerId: input.userId }, caller);
  return {
    productCode: input.productCode,
    productName: inLanguage(product.name, caller.language),
    family: product.family,
    underCompany: inLanguage(product.insurer.name, caller.language),
    brokerName: inLanguage(catalogue.broker.name, caller.language),
    serviceHotline: catalogue.broker.hotline,
    sandbox: settings.sandbox,
    applyUrl: siteUrl(
      context,
      product.family === 'travel' ? 'astp/addPolicy' : pageNameOf(product, input.productCode),
    ),
  };
};
