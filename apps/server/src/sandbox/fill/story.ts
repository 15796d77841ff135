import { requestContact } from '@baodan/api-client';
import { chinaDate, FAMILIES } from '@baodan/validators';
import { SANDBOX_CHANNEL, SANDBOX_SELLER } from '../seed';
import { payAtCounter } from './bills';
import { JDAL, SELLERS } from './cast';
import type { Way } from './pay';
import { contactOf, personAged } from './people';
import type { Act, Scene } from './scene';
import { saveQuotation, sell, type Wish } from './sell';
import { sellWithTicket } from './sell-by-api';
import { askForInvoice, cancel, changeStaff, claim, type Service } from './service';
import type { Stage } from './stage';
import { visitor } from './visitor';

type Sequel = [afterDays: number, service: Service];

const sale =
  (wish: Wish, way: Way, ...sequels: Sequel[]): Act =>
  async (scene) => {
    const sold = await sell(scene, wish, way);
    if (sold) for (const [days, service] of sequels) scene.later(days, () => service(scene, sold));
  };

const trip = (leadDays: number, channelId: string = SANDBOX_CHANNEL.id): Wish => ({
  through: { channelId },
  suits: ({ traits, limits }) => Boolean(traits.isTrip) && !limits.termMonths,
  leadDays,
});

const bySeller = (sellerId: string, suits: Wish['suits'], leadDays = 3): Wish => ({
  through: { sellerId },
  suits,
  leadDays,
});
const isForStaff: Wish['suits'] = ({ traits }) => Boolean(traits.isEndorsable) && !traits.hasTiers;

const withTrouble =
  (trouble: Stage['trouble'], service: Service): Service =>
  async (scene, sold) => {
    scene.stage.trouble = trouble;
    await service(scene, sold).finally(() => (scene.stage.trouble = undefined));
  };

const askToBeCalled =
  (message: string): Act =>
  async ({ stage, dice }) => {
    const person = personAged(dice, 35, chinaDate(stage.context.now()));
    const ask = await visitor(stage);
    await ask(requestContact, {
      channelId: SANDBOX_CHANNEL.id,
      name: person.name,
      mobile: contactOf(dice, person).mobile,
      message,
    });
  };

const [, ZHOU, GU] = SELLERS;

/** One of each thing that there is to see, however few the everyday sales are. */
export const SET_PIECES: [daysAgo: number, act: Act][] = [
  ...FAMILIES.map((family, at): [number, Act] => [
    90 - at * 17,
    sale(
      bySeller(at % 2 ? GU : SANDBOX_SELLER, (one) => one.family === family),
      at % 2 ? 'voucher' : 'balance',
    ),
  ]),
  [
    82,
    sale(
      bySeller(ZHOU, isForStaff),
      'balance',
      [1, askForInvoice],
      [20, changeStaff(2, 0)],
      [55, changeStaff(0, 1)],
    ),
  ],
  [70, sale(trip(45), 'alipay', [33, cancel])],
  [62, sale(trip(4), 'wechat', [12, claim])],
  [50, sale(trip(5), 'nothing')],
  [45, (scene) => sellWithTicket(scene, 'account', 'moved')],
  [26, (scene) => sellWithTicket(scene, 'link', 'cancelled')],
  [
    14,
    sale(
      bySeller(SANDBOX_SELLER, isForStaff),
      'wechat',
      [12, claim],
      [13, withTrouble('invoices-wait', askForInvoice)],
    ),
  ],
  [8, sale(trip(30, JDAL.id), 'wechat', [6, withTrouble('refunds-refused', cancel)])],
  [5, payAtCounter],
  [4, (scene) => saveQuotation(scene, bySeller(SANDBOX_SELLER, isForStaff, 20))],
  [3, sale(trip(9), 'wechat')],
  [2, askToBeCalled('公司下月有 12 人去德国参展，想了解团体投保。')],
  [1, sale(trip(14), 'nothing')],
];

function travellersSale(scene: Scene, channelId: string): Promise<unknown> {
  const { dice } = scene;
  const leadDays = dice.between(3, 40);
  const way = dice.chance(10) ? 'nothing' : dice.chance(62) ? 'wechat' : 'alipay';
  const sequels: Sequel[] = dice.chance(7)
    ? [[dice.between(1, leadDays - 1), cancel]]
    : dice.chance(5)
      ? [[leadDays + 8, claim]]
      : dice.chance(6)
        ? [[1, askForInvoice]]
        : [];
  return sale(trip(leadDays, channelId), way, ...sequels)(scene);
}

function sellersSale(scene: Scene): Promise<unknown> {
  const { dice } = scene;
  const sellerId = dice.favour(SELLERS);
  const way = dice.pick(['balance', 'balance', 'voucher', 'wechat', 'alipay'] as const);
  if (dice.chance(20))
    return saveQuotation(
      scene,
      bySeller(sellerId, ({ traits }) => !traits.isTrip, 45),
    );
  // One sale of tiers would dwarf a week of the rest.
  if (dice.chance(65))
    return sale(
      bySeller(sellerId, ({ traits }) => !traits.isTrip && !traits.hasTiers),
      way,
    )(scene);
  const change = changeStaff(dice.between(1, 2), dice.between(0, 1));
  return sale(
    bySeller(sellerId, isForStaff),
    way,
    [1, askForInvoice],
    [dice.between(8, 30), change],
  )(scene);
}

export const everydaySale: Act = (scene) => {
  const { dice } = scene;
  const share = dice.between(1, 100);
  if (share <= 62) return travellersSale(scene, share <= 44 ? SANDBOX_CHANNEL.id : JDAL.id);
  if (share > 84) return sellersSale(scene);
  const then = dice.chance(8) ? 'cancelled' : dice.chance(8) ? 'moved' : undefined;
  return sellWithTicket(scene, dice.chance(80) ? 'account' : 'link', then);
};
