import type { requestInvoice } from '@baodan/api-client';
import { checkInvoice, listErrors, type Invoice } from '@baodan/validators';
import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import type { Handler } from '../../platform/http/operation';
import { Refusal, refuseIfAny } from '../../platform/http/refusal';
import { requireMayChange } from '../../sales/orders/holder-proof';
import type { Context } from '../context';
import { lockContract, type Contract } from '../policies/find-policy';
import { visiblePolicy } from '../policies/visible-policy';
import { describePolicy } from '../servicing/describe-policy';
import { requestInvoiceFor, requestOf, reverseInvoices } from './request-invoice';
import { invoices } from './tables';

const NONE_WAITING = {
  zh: '没有待开具的发票。已开具的发票请申请重开',
  en: 'No invoice is waiting. One that is issued has to be reissued.',
};

/** An operation that does something with an invoice's details, once they have passed the rules. */
const invoicing =
  (
    work: (
      context: Context,
      tx: Transaction,
      contract: Contract,
      invoice: Invoice,
    ) => Promise<void>,
  ): Handler<Context, typeof requestInvoice> =>
  async (context, input, caller) => {
    const { viewer, order, policy } = await visiblePolicy(context, input, caller);
    requireMayChange(viewer, order);
    const invoice = {
      ...input,
      title: input.title || order.holder.name,
      email: input.email || order.holder.email,
    };
    refuseIfAny(listErrors('', checkInvoice(invoice, order.holder)));
    await context.db.transaction(async (tx) =>
      work(context, tx, await lockContract(tx, policy), invoice),
    );
    return describePolicy(context, policy.id);
  };

export const applyForInvoice = invoicing(requestInvoiceFor);

export const reissueInvoice = invoicing(async (context, tx, contract, invoice) => {
  await reverseInvoices(context, tx, contract.policy);
  await requestInvoiceFor(context, tx, contract, invoice);
});

export const changeInvoice = invoicing(async (_, tx, { policy, order }, invoice) => {
  const isWaiting = and(eq(invoices.policyId, policy.id), eq(invoices.status, 'requested'));
  const changed = await tx
    .update(invoices)
    .set({ request: requestOf(invoice, order.holder) })
    .where(isWaiting)
    .returning();
  if (changed.length === 0) throw new Refusal('wrongState', NONE_WAITING);
});
