import type { exportInvoice, requestInvoice } from '@baodan/api-client';
import { checkInvoice, listErrors } from '@baodan/validators';
import { linkToFile } from '../files/store-file';
import type { Handler } from '../http/operation';
import { Refusal, refuseIfAny } from '../http/refusal';
import { requireMayChange, requireMayDownload } from '../logins/viewer';
import { lockContract } from '../policies/find-policy';
import { describePolicy } from '../servicing/describe-policy';
import { visiblePolicy } from '../servicing/visible';
import { invoicesOf, requestInvoiceFor } from './request-invoice';

const NOT_READY = {
  zh: '发票尚未开具，开具后会发邮件通知您',
  en: 'The invoice has not been issued yet. You get a mail when it is.',
};

export const applyForInvoice: Handler<typeof requestInvoice> = async (context, input, caller) => {
  const { viewer, order, policy } = await visiblePolicy(context, input, caller);
  requireMayChange(viewer, order);
  const invoice = {
    ...input,
    title: input.title || order.holder.name,
    email: input.email || order.holder.email,
  };
  refuseIfAny(listErrors('', checkInvoice(invoice, order.holder)));
  await context.db.transaction(async (tx) =>
    requestInvoiceFor(context, tx, await lockContract(tx, policy), invoice),
  );
  return describePolicy(context, policy.id);
};

export const linkToInvoice: Handler<typeof exportInvoice> = async (
  context,
  { invoiceId, ...key },
  caller,
) => {
  const { viewer, order, policy } = await visiblePolicy(context, key, caller);
  requireMayDownload(viewer, order);
  const invoice = (await invoicesOf(context.db, policy)).findLast(
    ({ id }) => id === (invoiceId ?? id),
  );
  if (!invoice?.fileId) throw new Refusal('notFound', NOT_READY);
  return linkToFile(context, invoice.fileId);
};
