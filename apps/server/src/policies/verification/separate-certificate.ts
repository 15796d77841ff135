import { traitsOf } from '@baodan/validators';
import { one } from '../../platform/database/one';
import type { Database } from '../../platform/database/open-database';

import { Refusal } from '../../platform/http/refusal';
import type { Policy } from '../../sales/cover/tables';
import type { Context } from '../context';
import { renderCertificates } from '../pdf/render-policy';
import { coveredBy, type Contract } from '../policies/find-policy';
import { factsOf } from '../policies/print-policy';
import { wholePdfOf } from '../policies/whole-pdf';
import { codeOf, keepBeside, keepCode, newCode } from './codes';

const CANCELLED = {
  zh: '保单已退保，不能再开具保险凭证',
  en: 'The policy is cancelled, so no certificate can be issued for it.',
};

export async function needsSeparateCertificate(db: Database, policy: Policy): Promise<boolean> {
  const [found] = await codeOf(db, policy);
  return !policy.cancelledAt && !found?.isInPdf;
}

/** The id of a file with the policy's code. A stored PDF never changes, so where it has none, one is drawn beside it. */
export async function certificateOf(
  context: Context,
  { policy, order }: Contract,
): Promise<string> {
  const { db, printer } = context;
  const { policyNo, version, pdfId, startsAt, startDate, endDate } = policy;
  if (policy.cancelledAt) throw new Refusal('wrongState', CANCELLED);
  await keepCode(db, { code: newCode(), policyNo, version, pdfId, isInPdf: false });
  const { code, isInPdf, certificateId } = await one(codeOf(db, policy));
  if (isInPdf) return wholePdfOf(context, policy);
  if (certificateId) return certificateId;

  const insured = traitsOf(order.family).isTrip ? await coveredBy(db, policy) : [];
  const printed = { policyNo, startsAt, insured, order: { ...order, startDate, endDate } };
  const bytes = await printer.print(renderCertificates(await factsOf(context, printed, code)));
  const name = `${policyNo} 保险凭证 Certificate.pdf`;
  return keepBeside(db, pdfId, 'certificateId', { name, type: 'application/pdf', bytes });
}
