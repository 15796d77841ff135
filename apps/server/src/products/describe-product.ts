import type { getProduct } from '@baodan/api-client';
import { admitChannel } from '../channels/admit-channel';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';

export const describeProduct: Handler<typeof getProduct> = async (context, input, caller) => {
  const { catalogue, settings } = context;
  const product = catalogue.travelOnSale(input.productCode);
  if (input.channelId !== undefined) await admitChannel(context, input.channelId, caller);
  return {
    productCode: input.productCode,
    productName: inLanguage(product.name, caller.language),
    family: product.family,
    underCompany: inLanguage(product.insurer.name, caller.language),
    brokerName: inLanguage(catalogue.broker.name, caller.language),
    serviceHotline: catalogue.broker.hotline,
    sandbox: settings.sandbox,
  };
};
