import type * as calls from '@baodan/api-client';
import { cleanText } from '@baodan/validators';
import { and, eq, ne } from 'drizzle-orm';
import { listStaffMember } from '../channels/staff';
import { channels, sellers } from '../channels/tables';
import { AWAITS_REVIEW, companies, IS_LISTED } from '../companies/tables';
import type { Context } from '../context';
import { isPdf } from '../files/document-type';
import { files } from '../files/tables';
import type { Handler } from '../http/operation';
import { refused } from '../http/refusal';
import { attachInvoice } from '../invoices/attach-invoice';
import { identityOf } from '../logins/log-in';
import { staffOf } from '../logins/tokens';
import { disableUser } from '../logins/users';
import { bookRefund } from '../payments/refund-payment';
import { refunds, type Refund } from '../payments/tables';
import { policies } from '../policies/tables';

export async function noteClaim(
  { db, now }: Context,
  { policyNo }: calls.PolicyKey,
): Promise<null> {
  const isIt = eq(policies.policyNo, cleanText(policyNo));
  const [found] = await db.select().from(policies).where(isIt);
  if (!found) throw refused(`没有保单 ${policyNo}`, `There is no policy ${policyNo}.`);
  if (found.startsAt > now())
    throw refused(`保单 ${policyNo} 尚未生效`, `Policy ${policyNo} has not started.`);
  await db
    .update(policies)
    .set({ claimedAt: found.claimedAt ?? now() })
    .where(isIt);
  return null;
}

export function bookTransfer(context: Context, id: string, reference: string): Promise<Refund> {
  return context.db.transaction(async (tx) => {
    if (await tx.$count(refunds, and(eq(refunds.bankReference, reference), ne(refunds.id, id))))
      throw refused(
        `转账 ${reference} 已用于另一笔退款`,
        `The transfer ${reference} settled another refund.`,
      );
    const [refund] = await tx
      .update(refunds)
      .set({ bankReference: reference })
      .where(eq(refunds.id, id))
      .returning();
    if (refund?.status !== 'awaiting-transfer')
      throw refused('这笔退款不在等待转账', `No refund ${id} waits for a transfer.`);
    await bookRefund(context, tx, refund, 'bank');
    return refund;
  });
}

export const takeInvoice: Handler<typeof calls.uploadInvoice> = async (
  context,
  { invoiceId, multipartFile },
) => {
  const bytes = new Uint8Array(await multipartFile.arrayBuffer());
  if (!isPdf(bytes)) throw refused('发票须为 PDF 文件', 'An invoice must be a PDF.');
  if (!(await attachInvoice(context, invoiceId, bytes)))
    throw refused('这张发票已开具或已冲红', 'This invoice has been issued or reversed already.');
  return null;
};

/** One that passes takes the place of any listed under the same number. */
export const review: Handler<typeof calls.reviewCertificate> = ({ db }, { id, passes }) =>
  db.transaction(async (tx) => {
    const isIt = eq(companies.id, id);
    const [company] = await tx
      .select()
      .from(companies)
      .where(and(isIt, AWAITS_REVIEW))
      .for('update');
    if (!company) throw refused('这份证件已审核过', 'This certificate has been reviewed already.');
    const [erased] = await tx
      .delete(companies)
      .where(passes ? and(IS_LISTED, eq(companies.idNumber, company.idNumber)) : isIt)
      .returning();
    if (erased?.photo && !(await tx.$count(companies, eq(companies.photo, erased.photo))))
      await tx.delete(files).where(eq(files.id, erased.photo));
    if (passes) await tx.update(companies).set({ status: 'listed' }).where(isIt);
    return null;
  });

/** A line that cannot be read stops the whole import. */
export const takeStaff: Handler<typeof calls.importStaff> = ({ db }, { channelId, lines }) =>
  db.transaction(async (tx) => {
    if (!(await tx.$count(channels, eq(channels.id, channelId))))
      throw refused('请选择渠道', 'Choose a channel.');
    let count = 0;
    for (const [at, line] of lines.entries()) {
      const [staffNo = '', name = '', ...office] = line.split(/[\t,，]/).map(cleanText);
      if (!cleanText(line) || (at === 0 && /工号|staff/i.test(staffNo))) continue;
      if (!/^[\w.-]{1,64}$/.test(staffNo) || !name)
        throw refused(
          `第 ${at + 1} 行应为“工号,姓名,办公地点”。未导入任何人`,
          `Line ${at + 1} should be “number, name, office”. Nobody was imported.`,
        );
      await listStaffMember(tx, { channelId, staffNo, name, office: office.join(' ') });
      count++;
    }
    return count;
  });

export const disable: Handler<typeof calls.disableLogin> = async (
  context,
  { loginName },
  caller,
) => {
  if (
    identityOf(await staffOf(context, caller)).name.toLowerCase() === loginName.trim().toLowerCase()
  )
    throw refused('不能停用自己的账号', 'You cannot disable your own login.');
  await disableUser(context, loginName);
  return null;
};

export const grant: Handler<typeof calls.grantProducts> = async (
  { db, catalogue },
  { sellerId, products },
) => {
  const unknown = products?.find((code) => !catalogue.has(code));
  if (unknown) throw refused(`没有产品 ${unknown}`, `There is no product ${unknown}.`);
  const [seller] = await db
    .update(sellers)
    .set({ products: products ?? null })
    .where(eq(sellers.id, sellerId))
    .returning();
  if (!seller) throw refused(`没有销售 ${sellerId}`, `There is no seller ${sellerId}.`);
  return null;
};
