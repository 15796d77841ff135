import { PARTNER_CALLS as calls } from '@baodan/api-client/internal/partner';
import { addDays } from '@baodan/validators';
import { needsBuyer } from '../../partners/offers/ways';
import { applicationFor } from './application';
import { FLIGHTS } from './cast';
import { pay, provideFor } from './pay';
import type { Scene } from './scene';
import { countOnlookers, onSale } from './sell';
import { partner, visitor } from './visitor';

/** The flight shop sells cover with a ticket, and follows the booking if that is moved or cancelled. */
export async function sellWithTicket(
  scene: Scene,
  payment: 'account' | 'link',
  then?: 'moved' | 'cancelled',
): Promise<void> {
  const { stage, dice, later } = scene;
  const ask = partner(stage, FLIGHTS.key);
  const listed = dice.favour(
    onSale(
      scene,
      (one) => Boolean(one.traits.isTrip) && !one.limits.termMonths && !needsBuyer(one),
    ),
  );
  const {
    salPolicy,
    salPolicyHolder: holder,
    salInsuredList: insured,
  } = applicationFor(dice, listed, stage.context.now(), dice.between(12, 30));
  const { productCode, planCode, startDate, endDate, destinations } = salPolicy;
  await countOnlookers(scene, { channelId: FLIGHTS.id }, productCode);
  const offer = await ask(calls.createOffer, {
    ...{ product: productCode, startDate, endDate, destinations },
    insured: insured.map(({ birthDate, gender }) => ({ birthDate, gender })),
  });
  const { code: plan, totalPremium } = dice.pick(
    offer.plans.filter(({ code }) => code === planCode),
  );
  if (payment === 'account') await provideFor(scene, FLIGHTS.login, totalPremium);
  const { id } = await ask(calls.createOrder, {
    ...{ offerId: offer.id, plan, holder, insured, payment, consents: offer.consents },
    agreedDocumentIds: offer.documents.flatMap((one) => (one.mandatory ? one.id : [])),
    reference: `BK-${dice.between(10_000, 99_999)}`,
  });
  if (payment === 'link')
    await pay(
      scene,
      await visitor(stage),
      { policyId: id, totalPremium, product: listed[1], holderName: holder.name },
      'alipay',
    );

  if (then === 'cancelled') later(dice.between(2, 10), () => ask(calls.cancelOrder, { id }));
  if (then === 'moved')
    later(dice.between(1, 8), () =>
      ask(calls.changeOrder, {
        id,
        startDate: addDays(startDate, 2),
        endDate: addDays(endDate, 2),
      }),
    );
}
