import { both } from './blocks';
import { drawCertificate } from './certificate-page';
import type { PolicyFacts } from './policy-facts';
import { drawSchedule } from './schedule-page';
import { Sheet, type Drawing } from './sheet';

/** The e-policy: a schedule for the holder, and for a trip a certificate for each traveller. */
export function renderPolicy(facts: PolicyFacts): Drawing {
  const { insurer } = facts.product;
  const sheet = new Sheet(`电子保单 E-policy ${facts.policyNo}`, both(insurer.name));
  drawSchedule(sheet, facts);
  if (facts.product.family === 'travel')
    for (const person of facts.insured) drawCertificate(sheet, facts, person);
  const footer = [
    `本保单以电子方式签发，可致电核验。Issued electronically. To verify it, call ${insurer.claimsPhone}.`,
    `${facts.policyNo}  ${both(insurer.address)}`,
  ];
  const sampleMark = facts.sample ? '样本 SAMPLE' : undefined;
  return sheet.finish(footer.join('\n'), facts.cancellation ? '退保 VOID' : sampleMark);
}
