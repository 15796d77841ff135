import * as calls from '@baodan/api-client';
import { addDays, isCompany } from '@baodan/validators';
import { limitsOf } from '../../catalogue/products/rules';
import { asInsured, someoneFor } from './application';
import { pay } from './pay';
import type { Scene } from './scene';
import type { Sale } from './sell';
import { operator, visitor } from './visitor';

/** Something that is done with a policy. */
export type Service = (scene: Scene, sale: Sale) => Promise<void>;

export const cancel: Service = async ({ stage }, { policyNo, viewer }) => {
  const ask = await visitor(stage, viewer);
  const { cancellation } = await ask(calls.getPolicy, { policyNo });
  if (cancellation) await ask(calls.cancelPolicy, { policyNo, refund: cancellation.refund });
};

export const askForInvoice: Service = async ({ stage }, { policyNo, viewer, order }) => {
  const holder = order.salPolicyHolder;
  const ask = await visitor(stage, viewer);
  await ask(calls.requestInvoice, {
    ...{ policyNo, title: holder.name, email: holder.email },
    ...(isCompany(holder)
      ? { invoiceType: 'special', taxNumber: holder.idNumber }
      : { invoiceType: 'ordinary', taxNumber: '' }),
  });
};

export const changeStaff =
  (joiners: number, leavers: number): Service =>
  async (scene, sale) => {
    const { stage, dice } = scene;
    const { policyNo, product } = sale;
    const limits = limitsOf(product, stage.context.now());
    const effectiveDate = addDays(limits.today, 1);
    const ask = await visitor(stage, sale.viewer);
    const { items } = await ask(calls.listMembers, { policyNo });
    const change = {
      ...{ policyNo, effectiveDate },
      leaverIds: items.slice(0, leavers).map(({ memberId }) => memberId),
      salInsuredList: Array.from({ length: joiners }, () =>
        asInsured(dice, someoneFor(dice, product, effectiveDate), limits),
      ),
    };
    const { version, totalPremium } = await ask(calls.quoteChange, change);
    const policyId = await ask(calls.submitChange, { ...change, version, totalPremium });
    if (totalPremium > 0) await pay(scene, ask, { ...sale, policyId, totalPremium }, 'balance');
  };

const INCIDENTS = [
  '下楼梯时扭伤脚踝，在当地医院拍片并开药。',
  '骑车摔倒，手臂擦伤，急诊清创包扎。',
  '搬行李时砸伤脚趾，门诊处理后休息了两天。',
];

/** For the first day of cover. The insurer has it three days on, and pays within a fortnight. */
export const claim: Service = async (
  { stage, dice, later },
  { policyNo, viewer, order, product },
) => {
  const date = order.salPolicy.startDate;
  const ask = await visitor(stage, viewer);
  const [person] = (await ask(calls.findClaimants, { policyNo })).items;
  const benefit = person?.cover[0]?.benefits.find(({ code }) =>
    product.benefits.some((one) => one.code === code && (one.kind ?? code) === 'medical'),
  );
  if (!person || !benefit) return;
  const { claimNo, revision } = await ask(calls.reportClaim, {
    ...{ policyNo, memberId: person.memberId, date, benefit: benefit.code },
    ...{ note: dice.pick(INCIDENTS), files: [] },
  });
  const insurerClaimNo = `SIM-${claimNo}`;
  const update = (news: Omit<calls.ClaimUpdate, 'claimNo'>) => async () =>
    (await operator(stage))(calls.updateClaim, { claimNo, ...news });
  later(3, update({ revision, status: 'withInsurer', insurerClaimNo }));
  later(12, update({ revision: revision + 1, status: 'paid', amount: dice.between(30, 260) * 10 }));
};
