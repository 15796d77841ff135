import { findPlan } from '../../catalogue/products/plans';
import type { Transaction } from '../../platform/database/open-database';

import { isSample } from '../../platform/settings/settings';
import type { Order, OrderInsured } from '../../sales/orders/tables';
import { letterheadOf } from '../../sales/pdf/letterhead';
import type { Context } from '../context';
import type { PolicyFacts } from '../pdf/policy-facts';
import { renderPolicy } from '../pdf/render-policy';
import { newCode, storing, verifyUrl } from '../verification/codes';

type Printed = Pick<PolicyFacts, 'policyNo' | 'startsAt' | 'cancellation' | 'listedFrom'> & {
  order: Order;
  insured: OrderInsured[];
};

export async function factsOf(
  context: Context,
  printed: Printed,
  code: string,
): Promise<PolicyFacts> {
  const { catalogue, now } = context;
  const product = await catalogue.version(printed.order.productVersion);
  const { pricing, totalFen } = printed.order;
  return {
    ...printed,
    product,
    pricing: pricing?.totalFen === totalFen && !printed.listedFrom ? pricing : undefined,
    plan: findPlan(product, printed.order.planCode),
    letterhead: letterheadOf(context, product, printed.order),
    broker: catalogue.broker,
    issuedAt: now(),
    sample: isSample(context.settings),
    verifyUrl: verifyUrl(context, code),
  };
}

export const policyFile = (policyNo: string, bytes: Buffer) => ({
  name: `${policyNo}.pdf`,
  type: 'application/pdf',
  bytes,
});

/**
 * Draws that version of a policy's PDF outside any transaction, unless the insurer has sent its own.
 * Gives the function that stores it inside one.
 */
export async function printPolicy(
  context: Context,
  { version, ...printed }: Printed & { version: number },
  insurersOwn?: Buffer,
): Promise<(tx: Transaction) => Promise<string>> {
  const [{ policyNo }, code] = [printed, newCode()];
  const bytes =
    insurersOwn ??
    (await context.printer.print(renderPolicy(await factsOf(context, printed, code))));
  return storing(policyFile(policyNo, bytes), { code, policyNo, version, isInPdf: !insurersOwn });
}
