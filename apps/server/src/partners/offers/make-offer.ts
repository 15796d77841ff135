import type { makeOffer, OfferRequest, PricedOffer } from '@baodan/api-client';
import type { PARTNER_CALLS } from '@baodan/api-client/internal/partner';
import { chinaDate } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { editionOn } from '../../catalogue/pricing/edition';
import { unavailable } from '../../catalogue/products/unavailable';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';
import { randomId } from '../../platform/database/random-id';
import type { Handler } from '../../platform/http/operation';
import { Refusal } from '../../platform/http/refusal';
import { applyUrlOf } from '../../sales/storefront/product-pages';
import { admitChannel, isGranted } from '../../sellers/channels/admit-sale';
import type { Channel } from '../../sellers/channels/tables';
import { once } from '../api/once';
import type { Answer } from '../api/operation';
import type { Context } from '../context';
import { countBuyer } from './count-buyer';
import { describeOffer } from './describe-offer';
import { priceOffer } from './price-offer';
import { offers } from './tables';
import { canBeOffered, may, requireWay } from './ways';

const HELD_MS = 30 * 60_000;

export function productFor({ catalogue }: Context, channel: Channel, code: string) {
  const product = catalogue.onSale(code);
  if (!isGranted(channel, code) || !canBeOffered(product)) throw unavailable('product-not-allowed');
  return product;
}

async function holdOffer(
  context: Context,
  db: Database,
  channel: Channel,
  request: OfferRequest,
  language: Language,
): Promise<PricedOffer> {
  const product = productFor(context, channel, request.product);
  const now = context.now();
  const offer = await one(
    db
      .insert(offers)
      .values({
        id: randomId(),
        channelId: channel.id,
        productCode: request.product,
        productVersion: product.hash,
        edition: editionOn(product, chinaDate(now)).from,
        ...priceOffer(context, product, request),
        expiresAt: new Date(now.getTime() + HELD_MS),
      })
      .returning(),
  );
  await countBuyer(context, db, offer, 'priced', request.insured[0]);
  return describeOffer(context, offer, [channel, product, request.insured], language);
}

export const offerToServer: Answer<Context, typeof PARTNER_CALLS.createOffer> = (
  context,
  request,
  partner,
) => {
  const { channel, language, idempotency } = partner;
  requireWay(channel, 'offer');
  const hold = (db: Database) => holdOffer(context, db, channel, request, language);
  return idempotency ? once(context, partner, hold, 1) : hold(context.db);
};

export const offerToPage: Handler<Context, typeof makeOffer> = async (context, request, caller) => {
  const channel = await admitChannel(context, request.channelId, caller);
  if (may(channel, 'offer'))
    return holdOffer(context, context.db, channel, request, caller.language);
  const product = productFor(context, channel, request.product);
  const { reason, details } = unavailable('way-not-allowed');
  const applyUrl = channel.ways.includes('link')
    ? applyUrlOf(context, product, request.product)
    : undefined;
  throw new Refusal('unavailable', reason, { content: { ...details.content, applyUrl } });
};
