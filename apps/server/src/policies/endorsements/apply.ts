import { addDays, chinaDate } from '@baodan/validators';
import { refundOrders } from '../../money/payments/refund-payment';
import type { Transaction } from '../../platform/database/open-database';
import type { Policy, PolicyInsured } from '../../sales/cover/tables';
import { setHolder } from '../../sales/orders/annotate-order';
import { insuredOf, lockOrder } from '../../sales/orders/find-order';
import { moveOrder } from '../../sales/orders/states';
import type { Order, StoredChange } from '../../sales/orders/tables';
import { indexOrder } from '../../sales/search/index-order';
import { followNames } from '../claims/with-changes';
import type { Context } from '../context';
import { retitleInvoices, reverseInvoices, uninvoicedFen } from '../invoices/request-invoice';
import { announce } from '../policies/announce';
import { amendPolicy } from '../policies/change-policy';
import { coverPeople, renamePeople, uncoverAll, uncoverLeavers } from '../policies/cover-people';
import { contractOf, coveredBy, lockContract } from '../policies/find-policy';
import { orderIdsOf, premiumKept } from '../policies/premium-kept';
import { printPolicy } from '../policies/print-policy';
import { withNames } from '../policies/with-names';
import { memberIdOf } from './members';
import { isEndorsable } from './price-change';
import { daysLeft } from './pro-rata';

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

/** The policy's people as `uncoverLeavers` will leave them. */
function afterChange(everyone: PolicyInsured[], { leavers, renamed }: StoredChange, from: string) {
  const refunds = new Map(leavers.map((one) => [memberIdOf(one), one.refundFen]));
  return everyone.map((listed) => {
    const row = withNames(listed, renamed);
    const refundFen = refunds.get(memberIdOf(row));
    return refundFen === undefined
      ? row
      : { ...row, coverEnd: addDays(from, -1), premiumFen: row.premiumFen - refundFen };
  });
}

/** People join, leave or are renamed. A trip's endorsement instead replaces its dates and people, and from 0.1.0 has no `change`. */
export async function applyEndorsement(
  context: Context,
  endorsement: Order,
  policyId: string,
  effectiveAt: Date,
  insurersOwn: Buffer | undefined,
): Promise<void> {
  const { db, now } = context;
  const { policy, order } = await contractOf(db, policyId);
  const change = endorsement.change?.trip ? null : endorsement.change;
  const refundFen = endorsement.change?.refundFen ?? 0;
  const { startDate, endDate } = change ? policy : endorsement;
  const startsAt = startDate === policy.startDate ? policy.startsAt : effectiveAt;
  const [, listedFrom = startDate] = [startDate, chinaDate(now()), endorsement.startDate].sort();
  const joiners = (await insuredOf(db, endorsement)).map((row) => ({
    ...row,
    coverStart: endorsement.startDate,
    coverEnd: endDate,
  }));
  const before = change ? await coveredBy(db, policy) : [];
  const others = change ? afterChange(before, change, endorsement.startDate) : [];
  // The number stays as it was given, since the holder is looked up by both.
  const holder = { ...endorsement.holder, idNumber: order.holder.idNumber };
  const printed = {
    policyNo: policy.policyNo,
    version: policy.version + 1,
    startsAt,
    listedFrom: change && isEndorsable(order) ? listedFrom : undefined,
    insured: [...others.filter((row) => daysLeft(row, listedFrom)[0] > 0), ...joiners],
    order: {
      ...order,
      holder,
      startDate,
      endDate,
      pricing: endorsement.pricing,
      totalFen: (await premiumKept(db, policy)) - refundFen,
    },
  };
  const storePdf = await printPolicy(context, printed, insurersOwn);

  await db.transaction(async (tx) => {
    await lockContract(tx, policy);
    // Another run of the job may have got here while the PDF was being drawn.
    const locked = await lockOrder(tx, endorsement.id);
    if (locked.status !== 'paid') return;
    await moveOrder(tx, locked, 'issued');
    if (change) await uncoverLeavers(tx, policyId, change.leavers, endorsement.startDate);
    else await uncoverAll(tx, policyId);

    await coverPeople(tx, policyId, endorsement);
    await renamePeople(tx, before, change?.renamed);
    await followNames(tx, policy);
    if (holder.name !== order.holder.name) {
      await setHolder(tx, order.id, holder);
      await retitleInvoices(tx, policy, holder.name);
    }
    await indexOrder(tx, order.id);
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
