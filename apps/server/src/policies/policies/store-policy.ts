import { and, inArray, ne } from 'drizzle-orm';
import { coverStart } from '../../platform/china-time';
import { one } from '../../platform/database/one';
import { randomId } from '../../platform/database/random-id';
import { sendMail } from '../../platform/messages/send';
import { policies } from '../../sales/cover/tables';
import { noteFact } from '../../sales/evidence/trail';
import { bulkLetter } from '../../sales/letters/letters';
import { insuredOf, lockOrder } from '../../sales/orders/find-order';
import { moveOrder } from '../../sales/orders/states';
import type { Order } from '../../sales/orders/tables';
import { indexOrder } from '../../sales/search/index-order';
import { addToTotals } from '../../sales/totals/add-to-totals';
import { tellPartner } from '../../sales/webhooks/deliver';
import type { Context } from '../context';
import { applyEndorsement } from '../endorsements/apply';
import { requestInvoiceFor } from '../invoices/request-invoice';
import { announce } from './announce';
import { coverPeople } from './cover-people';
import { newLinkCode } from './policy-link';
import { printPolicy } from './print-policy';

export class NumberTaken extends Error {}

/** One policy for everyone, or for a bulk product one each, numbered after the insurer's number. */
async function sharesOf({ db, catalogue }: Context, order: Order, number: string) {
  const insured = await insuredOf(db, order);
  if (!(await catalogue.version(order.productVersion)).bulk)
    return [{ policyNo: number, insured, order, position: undefined }];
  return insured.map((person) => ({
    policyNo: `${number}-${String(person.position + 1).padStart(3, '0')}`,
    insured: [person],
    order: { ...order, totalFen: person.premiumFen },
    position: person.position,
  }));
}

/** Draws the PDFs, and stores a paid order's policies together with everything that tells of them. */
export async function storePolicy(
  context: Context,
  order: Order,
  paidAt: Date,
  number: string,
  insurersOwn?: Buffer,
): Promise<void> {
  const { db, now } = context;
  const { id: orderId, startDate, endDate, endorsedPolicyId } = order;
  const startsAt = coverStart(startDate, paidAt);
  if (endorsedPolicyId)
    return applyEndorsement(context, order, endorsedPolicyId, startsAt, insurersOwn);

  const shares = await sharesOf(context, order, number);
  if (
    await db.$count(
      policies,
      and(
        inArray(
          policies.policyNo,
          shares.map(({ policyNo }) => policyNo),
        ),
        ne(policies.orderId, orderId),
      ),
    )
  )
    throw new NumberTaken(`Another policy has the number ${number}. See: baodan orders --help`);
  const printed: ((typeof shares)[number] & {
    storePdf: Awaited<ReturnType<typeof printPolicy>>;
  })[] = [];
  for (const share of shares) {
    // A bulk order's one document would show each of its people all the others.
    const own = share.position === undefined ? insurersOwn : undefined;
    const storePdf = await printPolicy(context, { ...share, startsAt, version: 1 }, own);
    printed.push({ ...share, storePdf });
  }

  await db.transaction(async (tx) => {
    // Another run of the job may have got here while the PDFs were being drawn.
    const locked = await lockOrder(tx, orderId);
    if (locked.status !== 'paid') return;
    const issued = await moveOrder(tx, locked, 'issued');
    await noteFact(context, tx, orderId, { kind: 'issued', policyNo: number });
    await addToTotals(tx, now(), order, { policies: printed.length });
    for (const { policyNo, position, storePdf } of printed) {
      const pdfId = await storePdf(tx);
      const terms = {
        policyNo,
        orderId,
        startsAt,
        startDate,
        endDate,
        pdfId,
        originalPdfId: pdfId,
      };
      const policy = await one(
        tx
          .insert(policies)
          .values({
            id: randomId(),
            ...terms,
            issuedAt: now(),
            linkCode: newLinkCode(),
            linkedAt: now(),
          })
          .returning(),
      );
      await coverPeople(tx, policy.id, order, position);
      if (position === undefined)
        await announce(context, tx, 'policy.issued', { policy, order: issued });
      else await tellPartner(context, tx, 'policy.issued', issued, policy);
      if (order.invoice)
        await requestInvoiceFor(context, tx, { policy, order: issued }, order.invoice);
    }
    await indexOrder(tx, orderId);
    if (printed[0]?.position !== undefined)
      await context.queue.enqueue(tx, sendMail, bulkLetter(context, order, printed.length));
  });
}
