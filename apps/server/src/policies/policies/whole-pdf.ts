import { chinaDate } from '@baodan/validators';
import { asChanged } from '../../sales/cover/as-changed';
import type { Policy } from '../../sales/cover/tables';
import { findOrder } from '../../sales/orders/find-order';
import type { Context } from '../context';
import { isEndorsable } from '../endorsements/price-change';
import { daysLeft } from '../endorsements/pro-rata';
import { renderPolicy } from '../pdf/render-policy';
import { codeOf, keepBeside } from '../verification/codes';
import { contractOf, coveredBy } from './find-policy';
import { premiumOf } from './premium-kept';
import { factsOf, policyFile } from './print-policy';

/** As it was when the endorsement took effect, however long ago. Nothing, if another change has overtaken it. */
async function draw(context: Context, policy: Policy, endorsementId: string, code: string) {
  const { db, catalogue, printer } = context;
  const { policyNo, pdfId, startsAt, startDate, endDate, linkedAt: changedAt } = policy;
  const endorsement = await findOrder(db, endorsementId);
  const order = await asChanged(db, await findOrder(db, policy.orderId), policy);
  const everyone = await coveredBy(db, policy);
  // Every change brings a new document, so with the same one all of the above are of one version.
  if ((await contractOf(db, policy.id)).policy.pdfId !== pdfId) return;

  const { bulk } = await catalogue.version(order.productVersion);
  const [, listedFrom = startDate] = [
    startDate,
    chinaDate(changedAt),
    endorsement.startDate,
  ].sort();
  const listed = everyone.filter((row) => daysLeft(row, listedFrom)[0] > 0);
  const printed = {
    ...{ policyNo, startsAt },
    listedFrom: isEndorsable(order) ? listedFrom : undefined,
    insured: listed.toSorted(
      (a, b) => +(a.orderId === endorsementId) - +(b.orderId === endorsementId),
    ),
    order: {
      ...{ ...order, startDate, endDate },
      holder: { ...endorsement.holder, idNumber: order.holder.idNumber },
      pricing: endorsement.pricing,
      totalFen: bulk ? premiumOf(everyone) : order.totalFen,
    },
  };
  const facts = { ...(await factsOf(context, printed, code)), issuedAt: changedAt };
  await keepBeside(
    db,
    pdfId,
    'wholeId',
    policyFile(policyNo, await printer.print(renderPolicy(facts))),
  );
}

const underWay = new Map<string, Promise<void>>();

/**
 * The id of the file with the whole policy as it now is. After an endorsement it is drawn when it is
 * first asked for, and whoever asks meanwhile waits for the same one.
 */
export async function wholePdfOf(context: Context, policy: Policy): Promise<string> {
  const { id, pdfId, version } = policy;
  const [issue] = version > 1 ? await codeOf(context.db, policy) : [];
  if (!issue?.endorsementId) return pdfId;
  if (issue.wholeId) return issue.wholeId;

  const drawing =
    underWay.get(pdfId) ??
    draw(context, policy, issue.endorsementId, issue.code).finally(() => underWay.delete(pdfId));
  underWay.set(pdfId, drawing);
  await drawing;
  return wholePdfOf(context, (await contractOf(context.db, id)).policy);
}
