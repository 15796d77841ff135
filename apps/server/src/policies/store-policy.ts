import { startOfChinaDate } from '@baodan/validators';
import { and, eq, ne, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { randomId } from '../database/random-id';
import { requestInvoiceFor } from '../invoices/request-invoice';
import { policyLetter } from '../messages/letters';
import { sendMail, sendSms } from '../messages/send';
import { insuredOf, lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order } from '../orders/tables';
import { tellPartner } from '../webhooks/deliver';
import { contractOf, lockContract, type Contract } from './find-policy';
import { linkTo, newLinkCode } from './policy-link';
import { printPolicy } from './print-policy';
import { policies, policyInsured } from './tables';

/** Puts an order's people on a policy, for the order's dates. */
export async function coverPeople(
  tx: Transaction,
  policyId: string,
  { id, startDate, endDate }: Order,
): Promise<void> {
  const columns = sql.raw(
    'order_id, position, name, id_type, id_number, birth_date, gender, details, death_sum, premium_fen',
  );
  await tx.execute(sql`
    insert into policy_insured (policy_id, cover_start, cover_end, ${columns})
    select ${policyId}, ${startDate}::date, ${endDate}::date, ${columns} from order_insured where order_id = ${id}`);
}

async function announce(
  context: Context,
  tx: Transaction,
  type: 'policy.issued' | 'policy.changed',
  { policy, order }: Contract,
) {
  const { policyNo, linkCode } = policy;
  const link = linkTo(context, linkCode);
  await context.queue.enqueue(tx, sendSms, {
    phone: order.holder.mobile,
    template: 'policy',
    values: { policyNo, link },
  });
  await context.queue.enqueue(tx, sendMail, policyLetter(context, order, policyNo, link));
  await tellPartner(context, tx, type, order, policy);
}

/** Draws the PDF, and stores the policy together with everything that tells of it. An endorsement replaces the dates and people of its policy. */
export async function storePolicy(
  context: Context,
  order: Order,
  paidAt: Date,
  givenNo: string,
): Promise<void> {
  const { db, now } = context;
  const { id: orderId, startDate, endDate, endorsedPolicyId } = order;
  const endorsed = endorsedPolicyId ? await contractOf(db, endorsedPolicyId) : undefined;
  const policyNo = endorsed?.policy.policyNo ?? givenNo;
  if (
    !endorsed &&
    (await db.$count(policies, and(eq(policies.policyNo, policyNo), ne(policies.orderId, orderId))))
  )
    throw new Error(`Another policy has the number ${policyNo}. See: baodan orders --help`);
  const startsAt = new Date(Math.max(paidAt.getTime(), startOfChinaDate(startDate).getTime()));
  const insured = await insuredOf(db, order);
  const storePdf = await printPolicy(context, {
    policyNo,
    startsAt,
    insured,
    order: { ...(endorsed?.order ?? order), startDate, endDate },
  });

  await db.transaction(async (tx) => {
    if (endorsed) await lockContract(tx, endorsed.policy);
    // Another run of the job may have got here while the PDF was being drawn.
    const locked = await lockOrder(tx, orderId);
    if (locked.status !== 'paid') return;
    const issued = await moveOrder(tx, locked, 'issued');

    const policyId = endorsedPolicyId ?? randomId();
    const terms = {
      startsAt,
      startDate,
      endDate,
      pdfId: await storePdf(tx),
      linkCode: newLinkCode(),
      linkedAt: now(),
    };
    const policy = await one(
      tx
        .insert(policies)
        .values({ id: policyId, policyNo, orderId, issuedAt: now(), ...terms })
        .onConflictDoUpdate({ target: policies.id, set: terms })
        .returning(),
    );
    await tx.delete(policyInsured).where(eq(policyInsured.policyId, policyId));
    await coverPeople(tx, policyId, order);

    const contract = { policy, order: endorsed?.order ?? issued };
    await announce(context, tx, endorsed ? 'policy.changed' : 'policy.issued', contract);
    if (order.invoice) await requestInvoiceFor(context, tx, contract, order.invoice);
  });
}
