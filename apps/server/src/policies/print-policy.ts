import type { Context } from '../context';
import type { Transaction } from '../database/open-database';
import { storeFile } from '../files/store-file';
import type { Order, OrderInsured } from '../orders/tables';
import { findPlan } from '../products/plans';
import type { PolicyFacts } from './pdf/policy-facts';
import { renderPolicy } from './pdf/render-policy';

type Printed = Pick<PolicyFacts, 'policyNo' | 'startsAt' | 'cancellation' | 'listedFrom'> & {
  order: Order;
  insured: OrderInsured[];
};

export const isSample = ({ settings }: Context) => settings.sandbox || settings.hasSampleProducts;

/** Draws a policy's PDF outside any transaction, and gives the function that stores it inside one. */
export async function printPolicy(
  context: Context,
  printed: Printed,
): Promise<(tx: Transaction) => Promise<string>> {
  const { catalogue, now } = context;
  const product = await catalogue.version(printed.order.productVersion);
  const drawing = renderPolicy({
    ...printed,
    product,
    plan: findPlan(product, printed.order.planCode),
    broker: catalogue.broker,
    issuedAt: now(),
    sample: isSample(context),
  });
  const bytes = await context.printer.print(drawing);
  return (tx) => storeFile(tx, { name: `${printed.policyNo}.pdf`, type: 'application/pdf', bytes });
}
