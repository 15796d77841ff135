import { eq } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import { storeForNow } from '../../platform/files/store-file';
import { say } from '../../platform/localized';
import type { Policy } from '../../sales/cover/tables';
import { insuredOf } from '../../sales/orders/find-order';
import type { Order } from '../../sales/orders/tables';
import { field } from '../../sales/pdf/blocks';
import { printText } from '../../sales/pdf/print-text';
import type { Context } from '../context';
import { drawChange } from '../pdf/endorsement-page';
import { renderEndorsement } from '../pdf/render-policy';
import { contractOf } from '../policies/find-policy';
import { factsOf, policyFile } from '../policies/print-policy';
import { newCode, storing } from '../verification/codes';
import { verificationCodes } from '../verification/tables';

const nameOf = ({ orderNo }: Order) => `批单 Endorsement ${orderNo}.pdf`;

/** Draws it outside any transaction, with the code of the policy's next version. Gives the function that stores it inside one. */
export async function printEndorsement(
  context: Context,
  { policyNo, startsAt, version: last }: Policy,
  order: Order,
  insurersOwn: Buffer | undefined,
): Promise<(tx: Transaction) => Promise<string>> {
  const version = last + 1;
  if (insurersOwn)
    return storing(policyFile(policyNo, insurersOwn), {
      code: newCode(),
      policyNo,
      version,
      isInPdf: false,
    });

  const [code, insured] = [newCode(), await insuredOf(context.db, order)];
  const facts = await factsOf(context, { policyNo, startsAt, order, insured }, code);
  const bytes = await context.printer.print(renderEndorsement(facts, order));
  const issue = { code, policyNo, version, isInPdf: true, endorsementId: order.id };
  return storing({ name: nameOf(order), type: 'application/pdf', bytes }, issue);
}

/** The id of an endorsement's document. None was kept by 0.1.0, or beside an insurer's own policy, so there it is drawn for now. */
export async function endorsementPdfOf(context: Context, order: Order): Promise<string> {
  const { db, catalogue } = context;
  const [kept] = await db
    .select()
    .from(verificationCodes)
    .where(eq(verificationCodes.endorsementId, order.id));
  if (kept) return kept.pdfId;

  const product = await catalogue.version(order.productVersion);
  const { policy } = await contractOf(db, order.endorsedPolicyId ?? '');
  const joiners = await insuredOf(db, order);
  const pdf = await printText(
    context,
    { product, order },
    say('批单', 'Endorsement'),
    undefined,
    (sheet) => {
      field(sheet, '保单号  Policy no.', policy.policyNo);
      drawChange(sheet, product, order, joiners);
    },
  );
  return storeForNow(context, { ...pdf, name: nameOf(order) });
}
