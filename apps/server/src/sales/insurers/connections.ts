import { eq } from 'drizzle-orm';
import type { Product } from '../../catalogue/products/product';
import type { Transaction } from '../../platform/database/open-database';
import type { Environment } from '../../platform/settings/environment';
import { readProvider } from '../../platform/settings/provider-settings';
import { readAll, StartupError } from '../../platform/settings/startup-error';
import type { Context } from '../context';
import { policies } from '../cover/tables';
import { findOrder } from '../orders/find-order';
import { onWire } from '../orders/read-order';
import type { Order } from '../orders/tables';
import { httpInsurer } from './http-insurer';
import type { Application, Insurer, Insurers } from './insurer';

/** A connection is looked up by name, since an old order may name one that no product has any more. */
export function connectedInsurers(
  env: Environment,
  products: Iterable<Product>,
  own: Insurer,
): Insurers {
  const insurers: Insurers = (connection) => {
    if (!connection) return own;
    const prefix = `BAODAN_INSURER_${connection}`;
    const { url, key } = readProvider(env, prefix) ?? {};
    if (!url || !key)
      throw new StartupError(
        `A product has the connection ${connection}. Set ${prefix}_URL and ${prefix}_KEY.`,
      );
    return httpInsurer(url, key);
  };
  readAll((attempt) => {
    for (const { insurer } of products) attempt(() => insurers(insurer.connection), own);
  });
  return insurers;
}

/** Whom to ask about an order, and what to ask with. */
export async function applyFor(context: Context, order: Order): Promise<[Insurer, Application]> {
  const product = await context.catalogue.version(order.productVersion, context.db);
  const [endorsed] = order.endorsedPolicyId
    ? await context.db.select().from(policies).where(eq(policies.id, order.endorsedPolicyId))
    : [];

  return [
    context.insurers(product.insurer.connection),
    { order, product, saved: () => onWire(context.db, order), policyNo: endorsed?.policyNo },
  ];
}

/** The party that a job about an order waits for. The built-in insurer has no name. */
export async function insurerOf(
  { catalogue }: Context,
  { orderId }: { orderId: string },
  tx: Transaction,
): Promise<string> {
  const { productVersion } = await findOrder(tx, orderId);
  return (await catalogue.version(productVersion, tx)).insurer.connection ?? '';
}
