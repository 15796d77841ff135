import type { getFilterChoices } from '@baodan/api-client/internal/office';
import { and, desc, eq, exists, type SQL } from 'drizzle-orm';
import { insurerIdOf } from '../../catalogue/products/insurers';
import { productVersions } from '../../catalogue/products/tables';
import type { Handler } from '../../platform/http/operation';
import { inLanguage } from '../../platform/localized';
import { orders } from '../../sales/orders/tables';
import { visibleTo } from '../../sales/orders/visible';
import { allChannels } from '../../sellers/channels/channels';
import { allSellers } from '../../sellers/channels/sellers';
import { staffOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';

/** Newest first, whether or not they are still on sale. */
async function versionsWhere({ db, catalogue }: Context, condition?: SQL) {
  const stored = await db
    .select({ hash: productVersions.hash })
    .from(productVersions)
    .where(condition)
    .orderBy(desc(productVersions.createdAt), productVersions.hash);
  return Promise.all(stored.map(({ hash }) => catalogue.version(hash)));
}

/** Every code that has named the same product as this one. */
export const codesOf = async (context: Context, code: string) =>
  (await versionsWhere(context)).flatMap(({ codes }) => (codes.includes(code) ? codes : []));

/** The products and insurers are those of the login's own orders. */
export const filterChoices: Handler<Context, typeof getFilterChoices> = async (
  context,
  _,
  caller,
) => {
  const { db } = context;
  const viewer = await staffOf(context, caller);
  const isOfIt = and(eq(orders.productVersion, productVersions.hash), visibleTo(viewer));
  const sold = await versionsWhere(
    context,
    exists(db.select({ id: orders.id }).from(orders).where(isOfIt)),
  );
  const [seen, products, insurers] = [
    new Set<string>(),
    new Map<string, string>(),
    new Map<string, string>(),
  ];
  for (const product of sold) {
    const { codes, name, insurer } = product;
    if (!codes.some((code) => seen.has(code)))
      products.set(codes[0] ?? '', inLanguage(name, caller.language));
    for (const code of codes) seen.add(code);
    const insurerId = insurerIdOf(product);
    if (!insurers.has(insurerId))
      insurers.set(insurerId, inLanguage(insurer.name, caller.language));
  }
  const isOperator = viewer.role === 'operator';
  const channels = (await allChannels(db)).filter(
    ({ sellerId }) => isOperator || (viewer.role === 'seller' && viewer.sellerId === sellerId),
  );
  const byName = (named: (readonly [string, string])[]) =>
    named
      .map(([value, label]) => ({ value, label }))
      .sort((one, other) => one.label.localeCompare(other.label, caller.language));
  return {
    channelId: byName(channels.map(({ id, name }) => [id, name])),
    sellerId: byName(isOperator ? (await allSellers(db)).map(({ id, name }) => [id, name]) : []),
    productCode: byName([...products]),
    insurerId: byName([...insurers]),
  };
};
