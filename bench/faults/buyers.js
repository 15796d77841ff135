import { addDays, chinaDate } from '@baodan/validators';
import assert from 'node:assert';
import { chanceFrom } from '../chance.js';
import { people } from '../../apps/server/src/testing/people.js';

export const PREMIUM = 210;

/** Saves the order of the `at`th buyer, or with `earlier` a new revision of it. */
export async function saver(cluster, count) {
  const rules = await cluster.ask('/api/premium/queryInsuranceRules/TRAVEL-VISA');
  const startDate = addDays(chinaDate(new Date()), 30);
  const crowd = people(count);
  return async (at, earlier) => {
    const person = { ...crowd[at], idType: '1', gender: crowd[at].gender === '男' ? 'M' : 'F' };
    const body = {
      salPolicy: {
        ...{
          productCode: 'TRAVEL-VISA',
          planCode: 'emerald',
          channelId: '39726',
          destinations: ['FR'],
        },
        ...{ startDate, endDate: addDays(startDate, 11), totalPremium: PREMIUM },
        policyId: earlier?.policyId,
        reference: String(at),
        agreedMaterialIds: rules.content.mandatoryMaterialIds,
      },
      salPolicyHolder: {
        holderType: 'I',
        ...person,
        mobile: '13800000000',
        email: 'buyer@example.com',
      },
      salInsuredList: [
        {
          ...person,
          pinyin: 'LIN XIAOTANG',
          passportNumber: `E${10_000_000 + at}`,
          relationship: '1',
        },
      ],
    };
    const headers = { 'idempotency-key': `sale-${at}`, 'order-token': earlier?.token ?? '' };
    const { success, returnMsg, content, token } = await cluster.ask(
      '/api/policy/saveTravelOrder',
      body,
      headers,
    );
    assert(success || earlier, returnMsg);
    return { policyId: content, token };
  };
}

/** One buyer. Some pay at both gateways, and some edit the order between paying and paying again. */
export async function buy(cluster, save, seed, at) {
  const chance = chanceFrom(`${seed} buyer ${at}`);
  const order = await save(at);
  async function pay(payMethod) {
    const started = await cluster.ask('/api/pay/icyPay', { policyId: order.policyId, payMethod });
    if (!started.success) return;
    await cluster.ask(new URL(started.content.payUrl).pathname, {
      outcome: 'paid',
      notification: chance.pick([undefined, undefined, 'repeats', 'silent', 'late']),
      // Late by different amounts, they arrive in another order than the payments were made in.
      afterSeconds: chance.pick([0, 0, 1, 3, 8]),
    });
  }
  const [first, other] = chance.happens(0.5) ? ['3', '28'] : ['28', '3'];
  await pay(first);
  if (chance.happens(0.1)) await save(at, order);
  else if (!chance.happens(0.1)) return;
  await pay(other);
}
