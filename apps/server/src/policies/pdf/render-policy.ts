import { setImmediate } from 'node:timers/promises';
import { both } from './blocks';
import { drawCertificate } from './certificate-page';
import type { PolicyFacts } from './policy-facts';
import { drawSchedule } from './schedule-page';
import { Sheet } from './sheet';

/** The e-policy: a schedule for the holder, and for a trip a certificate for each traveller. */
export async function renderPolicy(facts: PolicyFacts): Promise<Buffer> {
  const { insurer } = facts.product;
  const sheet = new Sheet(`电子保单 E-policy ${facts.policyNo}`, both(insurer.name));
  await drawSchedule(sheet, facts);
  for (const person of facts.product.family === 'travel' ? facts.insured : []) {
    drawCertificate(sheet, facts, person);
    await setImmediate();
  }
  const footer = [
    `本保单以电子方式签发，可致电核验。Issued electronically. To verify it, call ${insurer.claimsPhone}.`,
    `${facts.policyNo}  ${both(insurer.address)}`,
  ];
  const sampleMark = facts.sample ? '样本 SAMPLE' : undefined;
  return sheet.finish(footer.join('\n'), facts.cancellation ? '退保 VOID' : sampleMark);
}
