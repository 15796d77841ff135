import { refundOrders } from '../../money/payments/refund-payment';
import type { Transaction } from '../../platform/database/open-database';
import type { Policy } from '../../sales/cover/tables';
import { setHolder } from '../../sales/orders/annotate-order';
import { lockOrder } from '../../sales/orders/find-order';
import { moveOrder } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import { indexChange, indexOrder } from '../../sales/search/index-order';
import { followNames } from '../claims/with-changes';
import type { Context } from '../context';
import { retitleInvoices, reverseInvoices, uninvoicedFen } from '../invoices/request-invoice';
import { announce } from '../policies/announce';
import { amendPolicy } from '../policies/change-policy';
import { coverPeople, renamePeople, uncoverAll, uncoverLeavers } from '../policies/cover-people';
import { contractOf, lockContract } from '../policies/find-policy';
import { orderIdsOf } from '../policies/premium-kept';
import { printEndorsement } from './print-endorsement';

async function giveBack(
  context: Context,
  tx: Transaction,
  policy: Policy,
  refundFen: number,
): Promise<void> {
  await refundOrders(context, tx, await orderIdsOf(tx, policy), 'endorsed', refundFen);
  // An invoice is never for more than was paid.
  if ((await uninvoicedFen(tx, policy)) < 0) await reverseInvoices(context, tx, policy);
}

/** People join, leave or are renamed. A trip's endorsement instead replaces its dates and people, and from 0.1.0 has no `change`. */
export async function applyEndorsement(
  context: Context,
  endorsement: Order,
  policyId: string,
  effectiveAt: Date,
  insurersOwn: Buffer | undefined,
): Promise<void> {
  const { db } = context;
  const { policy, order } = await contractOf(db, policyId);
  const change = endorsement.change?.trip ? null : endorsement.change;
  const refundFen = endorsement.change?.refundFen ?? 0;
  const { startDate, endDate } = change ? policy : endorsement;
  const startsAt = startDate === policy.startDate ? policy.startsAt : effectiveAt;

  // The number stays as it was given, since the holder is looked up by both.
  const holder = { ...endorsement.holder, idNumber: order.holder.idNumber };
  const storePdf = await printEndorsement(context, policy, endorsement, insurersOwn);

  await db.transaction(async (tx) => {
    await lockContract(tx, policy);
    // Another run of the job may have got here while the PDF was being drawn.
    const locked = await lockOrder(tx, endorsement.id);
    if (locked.status !== 'paid') return;
    await moveOrder(tx, locked, 'issued');
    if (change) await uncoverLeavers(tx, policyId, change.leavers, endorsement.startDate);
    else await uncoverAll(tx, policyId);

    await renamePeople(tx, policy, change?.renamed);
    await coverPeople(tx, policyId, endorsement);
    await followNames(tx, policy);
    if (holder.name !== order.holder.name) {
      await setHolder(tx, order.id, holder);
      await retitleInvoices(tx, policy, holder.name);
    }
    await (change ? indexChange(tx, policy, endorsement) : indexOrder(tx, order.id));
    const terms = { startsAt, startDate, endDate, pdfId: await storePdf(tx) };
    const changed = await amendPolicy(context, tx, policy, terms);
    // Last, since a refund to an account is told to the partner at once, with the policy as it then is.
    if (endorsement.change) await giveBack(context, tx, changed, refundFen);
    await announce(
      context,
      tx,
      'policy.changed',
      { policy: changed, order },
      endorsement.totalFen - refundFen,
    );
  });
}
