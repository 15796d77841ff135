import { Sheet, type Drawing } from '../../platform/pdf/sheet';
import type { Order } from '../../sales/orders/tables';
import { both } from '../../sales/pdf/blocks';
import { drawCertificate, drawHoldersCertificate } from './certificate-page';
import { drawChange } from './endorsement-page';
import type { PolicyFacts } from './policy-facts';
import { drawSchedule } from './schedule-page';
import { startPage } from './start-page';

function finish(sheet: Sheet, facts: PolicyFacts): Drawing {
  const { insurer } = facts.product;
  const footer = [
    `电子签发，核验 Issued electronically. To verify it: ${facts.verifyUrl}  ·  ${insurer.claimsPhone}`,
    `${facts.policyNo}  ${both(insurer.address)}`,
  ];
  const sampleMark = facts.sample ? '样本 SAMPLE' : undefined;
  return sheet.finish(footer.join('\n'), facts.cancellation ? '退保 VOID' : sampleMark);
}

const sheetFor = (title: string, { policyNo, product }: PolicyFacts) =>
  new Sheet(`${title} ${policyNo}`, both(product.insurer.name));

/** The e-policy: a schedule for the holder, and for a trip that stands a certificate for each traveller. */
export function renderPolicy(facts: PolicyFacts): Drawing {
  const sheet = sheetFor('电子保单 E-policy', facts);
  drawSchedule(sheet, facts);
  if (facts.product.traits.hasCertificates && !facts.cancellation)
    for (const person of facts.insured) drawCertificate(sheet, facts, person);
  return finish(sheet, facts);
}

/** The travellers' certificates alone, or one for the whole of any other policy. */
export function renderCertificates(facts: PolicyFacts): Drawing {
  const sheet = sheetFor('保险凭证 Certificate', facts);
  if (facts.product.traits.hasCertificates)
    for (const person of facts.insured) drawCertificate(sheet, facts, person);
  else drawHoldersCertificate(sheet, facts);
  return finish(sheet, facts);
}

/** An endorsement's own document. Of `facts.insured` it needs only those whom it puts on the policy. */
export function renderEndorsement(facts: PolicyFacts, endorsement: Order): Drawing {
  const sheet = sheetFor('批单 Endorsement', facts);
  startPage(sheet, facts, '批单  Endorsement');
  drawChange(sheet, facts.product, endorsement, facts.insured);
  return finish(sheet, facts);
}
