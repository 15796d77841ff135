import { addDays, chinaDate } from '@baodan/validators';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { one } from '../database/one';
import type { Transaction } from '../database/open-database';
import { reverseInvoices, uninvoicedFen } from '../invoices/request-invoice';
import { insuredOf, lockOrder } from '../orders/find-order';
import { moveOrder } from '../orders/states';
import type { Order, StoredChange } from '../orders/tables';
import { refundOrders } from '../payments/refund-payment';
import { announce } from '../policies/announce';
import { coverPeople } from '../policies/cover-people';
import { contractOf, coveredBy, lockContract } from '../policies/find-policy';
import { newLinkCode } from '../policies/policy-link';
import { orderIdsOf, premiumKept } from '../policies/premium-kept';
import { printPolicy } from '../policies/print-policy';
import { policies, policyInsured, type Policy, type PolicyInsured } from '../policies/tables';
import { memberIdOf } from './members';
import { daysLeft } from './pro-rata';

async function letGo(
  context: Context,
  tx: Transaction,
  policy: Policy,
  { leavers, refundFen }: StoredChange,
  from: string,
): Promise<void> {
  await tx.execute(sql`
    update policy_insured set cover_end = ${addDays(from, -1)}::date, premium_fen = premium_fen - leaver."refundFen"
    from json_to_recordset(${JSON.stringify(leavers)}::text::json) as leaver ("orderId" text, position int, "refundFen" bigint)
    where policy_id = ${policy.id} and order_id = leaver."orderId" and policy_insured.position = leaver.position`);
  await refundOrders(context, tx, await orderIdsOf(tx, policy), 'endorsed', refundFen);
  // An invoice is never for more than was paid.
  if ((await uninvoicedFen(tx, policy)) < 0) await reverseInvoices(tx, policy);
}

/** The policy's people as `letGo` will leave them. */
function afterChange(everyone: PolicyInsured[], { leavers }: StoredChange, from: string) {
  const refunds = new Map(leavers.map((one) => [memberIdOf(one), one.refundFen]));
  return everyone.map((row) => {
    const refundFen = refunds.get(memberIdOf(row));
    return refundFen === undefined
      ? row
      : { ...row, coverEnd: addDays(from, -1), premiumFen: row.premiumFen - refundFen };
  });
}

/** With a `change`, people join and leave. Without one it is a trip's correction, which replaces its dates and people. */
export async function applyEndorsement(
  context: Context,
  endorsement: Order,
  policyId: string,
  effectiveAt: Date,
): Promise<void> {
  const { db, now } = context;
  const { policy, order } = await contractOf(db, policyId);
  const { change } = endorsement;
  const { startDate, endDate } = change ? policy : endorsement;
  const startsAt = change ? policy.startsAt : effectiveAt;
  const [, listedFrom = startDate] = [startDate, chinaDate(now()), endorsement.startDate].sort();
  const joiners = (await insuredOf(db, endorsement)).map((row) => ({
    ...row,
    coverStart: endorsement.startDate,
    coverEnd: endDate,
  }));
  const others = change
    ? afterChange(await coveredBy(db, policy), change, endorsement.startDate)
    : [];
  const storePdf = await printPolicy(context, {
    ...{ policyNo: policy.policyNo, startsAt, listedFrom: change ? listedFrom : undefined },
    insured: [...others.filter((row) => daysLeft(row, listedFrom)[0] > 0), ...joiners],
    order: {
      ...order,
      startDate,
      endDate,
      totalFen: (await premiumKept(db, policy)) - (change?.refundFen ?? 0),
    },
  });

  await db.transaction(async (tx) => {
    await lockContract(tx, policy);
    // Another run of the job may have got here while the PDF was being drawn.
    const locked = await lockOrder(tx, endorsement.id);
    if (locked.status !== 'paid') return;
    await moveOrder(tx, locked, 'issued');
    if (change) await letGo(context, tx, policy, change, endorsement.startDate);
    else await tx.delete(policyInsured).where(eq(policyInsured.policyId, policyId));
    await coverPeople(tx, policyId, endorsement);
    const terms = {
      startsAt,
      startDate,
      endDate,
      version: policy.version + 1,
      pdfId: await storePdf(tx),
      linkCode: newLinkCode(),
      linkedAt: now(),
    };
    const changed = await one(
      tx.update(policies).set(terms).where(eq(policies.id, policyId)).returning(),
    );
    await announce(context, tx, 'policy.changed', { policy: changed, order });
  });
}
