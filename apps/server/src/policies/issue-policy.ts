import { chinaDate, startOfChinaDate } from '@baodan/validators';
import { sql } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import { randomId } from '../database/random-id';
import { files } from '../files/tables';
import type { Job } from '../jobs/queue';
import { findOrder, insuredOf, lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order } from '../orders/tables';
import { findPlan } from '../products/plans';
import { tellPartner } from '../webhooks/deliver';
import type { PolicyFacts } from './pdf/policy-facts';
import { renderPolicy } from './pdf/render-policy';
import { policies, policyInsured } from './tables';

async function nextPolicyNo({ db, now }: Context, prefix: string): Promise<string> {
  const { serial } = await one(
    db.select({ serial: sql<string>`serial::text` }).from(sql`nextval('policy_numbers') as serial`),
  );
  return `${prefix}${chinaDate(now()).replaceAll('-', '')}${serial.padStart(8, '0')}`;
}

async function gatherFacts(context: Context, order: Order, paidAt: Date): Promise<PolicyFacts> {
  const product = await context.catalogue.version(order.productVersion);
  const midnight = startOfChinaDate(order.startDate);
  return {
    policyNo: await nextPolicyNo(context, product.insurer.policyPrefix),
    order,
    product,
    plan: findPlan(product, order.planCode),
    insured: await insuredOf(context.db, order),
    broker: context.catalogue.broker,
    startsAt: paidAt > midnight ? paidAt : midnight,
    issuedAt: context.now(),
    sample: context.settings.sandbox,
  };
}

export const issuePolicy: Job<{ orderId: string }> = {
  name: 'issue-policy',
  async run(context, { orderId }) {
    const order = await findOrder(context.db, orderId);
    if (order.status !== 'paid' || !order.paidAt) return;
    const facts = await gatherFacts(context, order, order.paidAt);
    const bytes = await renderPolicy(facts);

    await context.db.transaction(async (tx) => {
      // Another run of this job may have got here while the PDF was being drawn.
      const locked = await lockOrder(tx, orderId);
      if (locked.status !== 'paid') return;
      const issued = await moveOrder(tx, locked, 'issued');

      const { policyNo, startsAt, issuedAt, insured } = facts;
      const { startDate: coverStart, endDate } = order;
      const [policyId, pdfId] = [randomId(), randomId()];
      await tx
        .insert(files)
        .values({ id: pdfId, name: `${policyNo}.pdf`, type: 'application/pdf', bytes });
      await tx
        .insert(policies)
        .values({ id: policyId, policyNo, orderId, startsAt, endDate, pdfId, issuedAt });
      await tx
        .insert(policyInsured)
        .values(insured.map((row) => ({ ...row, policyId, coverStart, coverEnd: endDate })));
      await tellPartner(context, tx, 'policy.issued', issued, policyNo);
    });
  },
};
