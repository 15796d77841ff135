import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { onWire } from '../orders/read-order';
import type { Order } from '../orders/tables';
import { policies } from '../policies/tables';
import type { Product } from '../products/read-folder';
import { sandboxInsurer } from '../sandbox/insurer';
import { readProvider } from '../startup/provider-settings';
import type { Environment } from '../startup/settings';
import { StartupError } from '../startup/startup-error';
import { builtInInsurer } from './built-in';
import { httpInsurer } from './http-insurer';
import type { Application, Insurer, Insurers } from './insurer';

/** A connection is looked up by name, since an old order may name one that no product has any more. */
export function connectedInsurers(env: Environment, products: Iterable<Product>): Insurers {
  const insurers: Insurers = (connection) => {
    const prefix = `BAODAN_INSURER_${connection}`;
    const { url, key } = readProvider(env, prefix) ?? {};
    if (!url || !key)
      throw new StartupError(
        `A product has the connection ${connection}. Set ${prefix}_URL and ${prefix}_KEY.`,
      );
    return httpInsurer(url, key);
  };
  for (const product of products) {
    if (product.insurer.connection) insurers(product.insurer.connection);
  }
  return insurers;
}

/** Whom to ask about an order, and what to ask with. */
export async function applyFor(context: Context, order: Order): Promise<[Insurer, Application]> {
  const product = await context.catalogue.version(order.productVersion);
  const { connection } = product.insurer;
  const [endorsed] = await context.db
    .select()
    .from(policies)
    .where(eq(policies.id, order.endorsedPolicyId ?? ''));
  const own = context.settings.sandbox ? sandboxInsurer : builtInInsurer;
  return [
    connection ? context.insurers(connection) : own,
    { order, product, saved: await onWire(context.db, order), policyNo: endorsed?.policyNo },
  ];
}
