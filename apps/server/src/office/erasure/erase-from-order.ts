import { eq, inArray } from 'drizzle-orm';
import { forgetPayers } from '../../money/payments/erase-payments';
import { payments } from '../../money/payments/tables';
import { erasePayersOf, vouchersSpentOn } from '../../money/prepaid/payers';
import type { Database, Transaction } from '../../platform/database/open-database';
import { overwriteFiles } from '../../platform/files/store-file';
import type { FileReply } from '../../platform/http/operation';
import { say } from '../../platform/localized';
import { eraseClaims } from '../../policies/claims/erase-claims';
import { eraseInvoices } from '../../policies/invoices/erase-invoices';
import { eraseMembers, replaceLinkCode } from '../../policies/policies/erase-people';
import { drawNoMore } from '../../policies/verification/codes';
import { verificationCodes } from '../../policies/verification/tables';
import { policies, type Policy } from '../../sales/cover/tables';
import { eraseFromTrail } from '../../sales/evidence/erase-from-trail';
import { eraseFilesOf } from '../../sales/gates/order-files';
import * as people from '../../sales/orders/erase-people';
import { eraseOrder } from '../../sales/orders/remove-order';
import { orders, type Order } from '../../sales/orders/tables';
import { printText } from '../../sales/pdf/print-text';
import { addressesOf, EVERYONE, type IsMeant } from '../../sales/restrictions/person';
import { indexOrder } from '../../sales/search/index-order';
import type { Context } from '../context';
import { forgetExports } from '../exports/log';

const TITLE = say('文件已删除', 'Document erased');
const WHY = say(
  '这份文件含有个人信息，保存期限届满后已被删除。',
  'This document held personal data, and was erased when the time for keeping it had ended.',
);

export const policiesOf = (db: Database, { id }: Order) =>
  db.select().from(policies).where(eq(policies.orderId, id));

/** What takes the place of an order's PDFs, if it has any. It is drawn before the order is locked. */
export async function noticeFor(context: Context, order: Order): Promise<FileReply | undefined> {
  if ((await policiesOf(context.db, order)).length === 0) return undefined;
  const product = await context.catalogue.version(order.productVersion);
  return printText(context, { product, order }, TITLE, WHY);
}

/** Of every issue, with the certificates and whole policies beside them. */
async function pdfsOf(tx: Transaction, own: Policy[]): Promise<string[]> {
  const policyNos = own.map(({ policyNo }) => policyNo);
  await drawNoMore(tx, policyNos);
  const { policyNo, pdfId, certificateId, wholeId } = verificationCodes;
  const issues = await tx
    .select({ pdfId, certificateId, wholeId })
    .from(verificationCodes)
    .where(inArray(policyNo, policyNos));
  return [
    ...own.flatMap(({ pdfId, originalPdfId }) => [pdfId, originalPdfId]),
    ...issues.flatMap((issue) => Object.values(issue).filter((id) => id !== null)),
  ];
}

/**
 * Erases people from a locked order, its policies and its endorsements. Nobody can be cut out of a
 * PDF, an upload or a replay, so those go whole.
 */
export async function eraseFromOrder(
  context: Context,
  tx: Transaction,
  order: Order,
  isMeant: IsMeant,
  notice: FileReply | undefined,
): Promise<void> {
  const own = await policiesOf(tx, order);
  const policyIds = own.map(({ id }) => id);
  const isEndorsement = inArray(orders.endorsedPolicyId, policyIds);
  const all = [order, ...(await tx.select().from(orders).where(isEndorsement).for('update'))];
  const ids = all.map(({ id }) => id);
  const as = { isHolder: people.isHolder(order, isMeant), isBuyer: people.isBuyer(order, isMeant) };

  for (const one of all) {
    await people.erasePeopleOn(context, tx, one, isMeant);
    await eraseFilesOf(tx, one);
    await eraseFromTrail(context, tx, one.id, as.isBuyer);
  }
  const named = await eraseMembers(tx, ids, isMeant);
  // Each policy of a bulk order shows the holder, and one person.
  const shown = own.filter(({ id }) => own.length === 1 || as.isBuyer || named.has(id));
  const pdfs = [...(await pdfsOf(tx, shown)), ...(await eraseInvoices(tx, policyIds, isMeant, as))];
  if (notice) await overwriteFiles(tx, pdfs, notice);
  for (const { id } of shown) await replaceLinkCode(tx, id);
  await eraseClaims(tx, policyIds, isMeant, as);
  await forgetExports(tx, [...ids, ...shown.map(({ policyNo }) => policyNo)], as.isBuyer);
  if (as.isBuyer) await forgetPayers(tx, ids);
  if (as.isHolder) await erasePayersOf(tx, await vouchersSpentOn(tx, ids));
  if (own.length > 0) await context.messengers.outbox?.erase(tx, addressesOf(order.holder));

  if (isMeant === EVERYONE) await people.noteAnonymised(tx, ids, context.now());
  else if (await people.namesNobody(tx, ids)) {
    const isNeeded = order.paidAt ?? (await tx.$count(payments, eq(payments.orderId, order.id)));
    if (!isNeeded) return eraseOrder(tx, order);
    await people.noteAnonymised(tx, ids, context.now());
  }
  for (const id of ids) await indexOrder(tx, id);
}
