import * as calls from '@baodan/api-client';
import { chinaDate } from '@baodan/validators';
import type { Product } from '../../catalogue/products/product';
import { addToTotals } from '../../sales/totals/add-to-totals';
import { signFor } from '../../sellers/channels/admit-sale';
import { findChannel } from '../../sellers/channels/channels';
import type { Viewer } from '../../sellers/logins/viewer';
import { SANDBOX_CHANNEL } from '../seed';
import { applicationFor, type Listed } from './application';
import { JDAL, STAFF } from './cast';
import { pay, type Bill, type Way } from './pay';
import type { Scene } from './scene';
import { visitor } from './visitor';

export interface Wish {
  /** A seller's id, or the channel on whose pages the buyer is. */
  through: { sellerId: string } | { channelId: string };
  suits: (product: Product) => boolean;
  leadDays: number;
}

export interface Sale extends Bill {
  order: calls.OrderBody;
  policyNo: string;
  /** Who looks after the policy: its seller, or else its holder. */
  viewer: Viewer;
}

/** What was on sale that day, less what a connected insurer would later be asked about. */
export function onSale({ stage: { context } }: Scene, suits: Wish['suits']): Listed[] {
  const today = chinaDate(context.now());
  return context.catalogue.all.filter(
    ([code, product]) =>
      code === product.codes[0] &&
      !product.insurer.connection &&
      product.editions.some(({ from }) => from <= today) &&
      suits(product),
  );
}

function sourceOf({ stage, dice }: Scene, { through }: Wish, productCode: string) {
  if ('sellerId' in through)
    return {
      creator: through.sellerId,
      sign: signFor(stage.context, through.sellerId, productCode),
    };
  const number = dice.between(100_000, 999_999);
  if (through.channelId === JDAL.id)
    return { ...through, reference: `JD${number}`, channelType: 'jdal' };
  const isAtCounter = through.channelId === SANDBOX_CHANNEL.id && dice.chance(60);
  return {
    ...through,
    reference: `VISA-${number}`,
    ...(isAtCounter && { staffNo: dice.favour(STAFF).staffNo }),
  };
}

/** For each who buys, there are some who only see a price, or get as far as the documents. */
export async function countOnlookers(
  { stage, dice }: Scene,
  through: Wish['through'],
  productCode: string,
): Promise<void> {
  const { db, now } = stage.context;
  const channelId = 'channelId' in through ? through.channelId : null;
  const owner = 'sellerId' in through ? through : await findChannel(db, through.channelId);
  const counts = { priced: dice.between(2, 6), agreed: dice.between(1, 2) };
  if (owner)
    await addToTotals(db, now(), { sellerId: owner.sellerId, channelId, productCode }, counts);
}

async function quote(scene: Scene, wish: Wish) {
  const listed = scene.dice.favour(onSale(scene, wish.suits));
  const order = applicationFor(scene.dice, listed, scene.stage.context.now(), wish.leadDays);
  const { salPolicy, salInsuredList } = order;
  const sellerId = 'sellerId' in wish.through ? wish.through.sellerId : undefined;
  const seller = sellerId
    ? ({ role: 'seller', loginName: sellerId, sellerId } as const)
    : undefined;
  const ask = await visitor(scene.stage, seller);
  const { totalPremium } = await ask(calls.quote, {
    ...salPolicy,
    salInsuredList,
    premisesCount: salPolicy.premises?.length,
  });
  Object.assign(salPolicy, { totalPremium }, sourceOf(scene, wish, listed[0]));
  await countOnlookers(scene, wish.through, listed[0]);
  return { ask, order, seller, product: listed[1] };
}

export async function saveQuotation(scene: Scene, wish: Wish): Promise<void> {
  const { ask, order } = await quote(scene, wish);
  await ask(calls.saveDraft, order);
}

/** Nothing if it is left unpaid, or waits for a stamp. */
export async function sell(scene: Scene, wish: Wish, way: Way): Promise<Sale | undefined> {
  const { ask, order, seller, product } = await quote(scene, wish);
  const policyId = await ask(calls.saveOrder, order);
  if (product.risk && (await ask(calls.acknowledgeRisk, { policyId })).riskUploadFlag === '1')
    return;

  const { name: holderName, mobile, idNumber } = order.salPolicyHolder;
  const bill = {
    policyId,
    totalPremium: order.salPolicy.totalPremium,
    product,
    holderName,
    account: seller?.sellerId,
  };
  await pay(scene, ask, bill, way);
  if (way === 'nothing') return;
  const { policyNo } = await ask(calls.getPolicyResult, { policyId });
  const viewer = seller ?? { role: 'holder', mobile, idNumber, provenPhone: mobile };
  return { ...bill, order, policyNo, viewer };
}
