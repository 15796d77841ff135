import { startOfChinaDate } from '@baodan/validators';
import type { Context } from '../context';
import { randomId } from '../database/random-id';
import { files } from '../files/tables';
import { policyLetter } from '../messages/letters';
import { sendMail, sendSms } from '../messages/send';
import { insuredOf, lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order } from '../orders/tables';
import { findPlan } from '../products/plans';
import { tellPartner } from '../webhooks/deliver';
import type { PolicyFacts } from './pdf/policy-facts';
import { renderPolicy } from './pdf/render-policy';
import { linkTo, newLinkCode } from './policy-link';
import { policies, policyInsured } from './tables';

async function gatherFacts(
  context: Context,
  order: Order,
  paidAt: Date,
  policyNo: string,
): Promise<PolicyFacts> {
  const { catalogue, settings } = context;
  const product = await catalogue.version(order.productVersion);
  const midnight = startOfChinaDate(order.startDate);
  return {
    ...{ policyNo, order, product },
    plan: findPlan(product, order.planCode),
    insured: await insuredOf(context.db, order),
    broker: catalogue.broker,
    startsAt: paidAt > midnight ? paidAt : midnight,
    issuedAt: context.now(),
    sample: settings.sandbox || settings.hasSampleProducts,
  };
}

/** Draws the PDF, and stores the policy together with everything that tells of it. */
export async function storePolicy(
  context: Context,
  order: Order,
  paidAt: Date,
  policyNo: string,
): Promise<void> {
  const facts = await gatherFacts(context, order, paidAt, policyNo);
  const bytes = await renderPolicy(facts);

  await context.db.transaction(async (tx) => {
    // Another run of the job may have got here while the PDF was being drawn.
    const locked = await lockOrder(tx, order.id);
    if (locked.status !== 'paid') return;
    const issued = await moveOrder(tx, locked, 'issued');

    const { startsAt, issuedAt, insured } = facts;
    const { id: orderId, startDate: coverStart, endDate, holder } = order;
    const [policyId, pdfId, linkCode] = [randomId(), randomId(), newLinkCode()];
    await tx
      .insert(files)
      .values({ id: pdfId, name: `${policyNo}.pdf`, type: 'application/pdf', bytes });
    await tx
      .insert(policies)
      .values({ id: policyId, policyNo, orderId, startsAt, endDate, pdfId, linkCode, issuedAt });
    await tx
      .insert(policyInsured)
      .values(insured.map((row) => ({ ...row, policyId, coverStart, coverEnd: endDate })));

    const link = linkTo(context, linkCode);
    await context.queue.enqueue(tx, sendSms, {
      phone: holder.mobile,
      template: 'policy',
      values: { policyNo, link },
    });
    await context.queue.enqueue(tx, sendMail, policyLetter(context, order, policyNo, link));
    await tellPartner(context, tx, 'policy.issued', issued, policyNo);
  });
}
