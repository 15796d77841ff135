import { chinaDate } from '@baodan/validators';
import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { ProductsFolder } from '../../catalogue/files/read-folder';
import { isOnSale, listingsOf } from '../../catalogue/products/catalogue';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { Product } from '../../catalogue/products/product';
import { readStoredVersion } from '../../catalogue/products/stored-version';
import { productVersions, publications } from '../../catalogue/products/tables';
import { methodsOf } from '../../money/payments/methods';
import { prepaidAccounts } from '../../money/prepaid/tables';
import type { Database } from '../../platform/database/open-database';
import type { Settings } from '../../platform/settings/settings';
import { builtInInsurer } from '../../sales/insurers/built-in';
import { connectedInsurers } from '../../sales/insurers/connections';
import { channels, sellers } from '../../sellers/channels/tables';
import { users } from '../../sellers/logins/tables';
import { hasTable } from './check-database';
import type { Findings } from './findings';

async function readPublished(db: Database) {
  const rows = await db
    .select({ publication: publications, source: productVersions.source })
    .from(publications)
    .innerJoin(productVersions, eq(productVersions.hash, publications.hash))
    .orderBy(publications.id);
  return rows.map(({ publication, source }) => ({
    publication,
    product: readStoredVersion(source, publication.hash),
  }));
}

/** What the broker has set up in the database. */
export async function readBusiness(db: Database) {
  const has = async (table: PgTable, where?: SQL) =>
    (await hasTable(db, table)) &&
    (
      await db
        .select({ one: sql`1` })
        .from(table)
        .where(where)
        .limit(1)
    ).length > 0;
  const isOperator = and(
    isNull(users.sellerId),
    isNull(users.channelId),
    eq(users.isDisabled, false),
  );
  const all = (await has(channels)) ? await db.select({ id: channels.id }).from(channels) : [];
  return {
    hasSeller: await has(sellers),
    hasOperator: await has(users, isOperator),
    hasPrepaid: await has(prepaidAccounts),
    published: (await has(publications)) ? await readPublished(db) : [],
    channelIds: all.map(({ id }) => id),
  };
}

export type Business = Awaited<ReturnType<typeof readBusiness>>;

interface Shop {
  /** Either is missing if it could not be read, which is an error already. */
  folder: ProductsFolder | undefined;
  business: Business | undefined;
  gateways: Record<GatewayName, unknown>;
  settings: Settings;
}

type OnSale = [code: string, product: Product][];

const isMadeUp = ({ en }: { en: string }) => en.includes('(fictional)');

function codesOf(onSale: OnSale, matches: (product: Product) => boolean): string {
  const codes = onSale.flatMap(([code, product]) => (matches(product) ? code : []));
  return codes.slice(0, 5).join(', ') + (codes.length > 5 ? ' and more' : '');
}

function checkInsurers({ settings }: Shop, onSale: OnSale, findings: Findings): void {
  const products = onSale.map(([, product]) => product);
  findings.attempt(() => connectedInsurers(settings.env, products, builtInInsurer), undefined);
  const madeUp = codesOf(onSale, ({ insurer }) => isMadeUp(insurer.name));
  if (madeUp)
    findings.warnings.push(
      `Products of a made-up insurer would take real money: ${madeUp}. Remove them from BAODAN_PRODUCTS_DIR, or take them back in the portal.`,
    );
  const unheard = codesOf(onSale, ({ insurer }) => !insurer.connection && !isMadeUp(insurer.name));
  if (unheard)
    findings.warnings.push(
      `Baodan itself issues ${unheard}, and the insurer is not told. Set insurer.connection in the product, unless the insurer has agreed to that.`,
    );
}

function checkPaying({ business, gateways }: Shop, onSale: OnSale, findings: Findings): void {
  const isPayable = (product: Product) =>
    methodsOf(product, gateways).some((way) => way.gateways.length > 0 || business?.hasPrepaid);
  const unpayable = codesOf(onSale, (product) => !isPayable(product));
  if (!gateways.wechat && !gateways.alipay && !business?.hasPrepaid)
    findings.errors.push(
      'There is no way to pay. Set BAODAN_WECHAT_* or BAODAN_ALIPAY_*, or open a prepaid account with: baodan balances add',
    );
  else if (unpayable)
    findings[codesOf(onSale, isPayable) ? 'warnings' : 'errors'].push(
      `None of the payMethods of ${unpayable} is set up. Set BAODAN_WECHAT_* or BAODAN_ALIPAY_*, or change them.`,
    );
}

function checkProducts(shop: Shop, now: Date, findings: Findings): void {
  const { folder, business, settings } = shop;
  const listings = listingsOf(folder ?? { products: new Map() }, business?.published ?? []);
  const onSale: OnSale = [...listings].flatMap(([code, { product }]) =>
    isOnSale(product, chinaDate(now)) ? [[code, product]] : [],
  );
  checkPaying(shop, onSale, findings);
  if (folder && onSale.length === 0)
    findings.errors.push('No product is on sale. Put one in BAODAN_PRODUCTS_DIR.');
  // That the samples are on sale has been said already.
  if (settings.hasSampleProducts) return;
  checkInsurers(shop, onSale, findings);
  if (folder && (isMadeUp(folder.broker.name) || folder.broker.licence.startsWith('SAMPLE')))
    findings.warnings.push(
      'broker.yaml in BAODAN_PRODUCTS_DIR has the sample broker’s name or licence. Give your own.',
    );
}

/** Whether a server in production has something to sell, someone to sell it and a way to be paid. */
export function checkBusiness(shop: Shop, now: Date, findings: Findings): void {
  const { folder, business } = shop;
  checkProducts(shop, now, findings);
  if (!business) return;
  if (!business.hasSeller)
    findings.errors.push('There is no seller, and every sale needs one. Run: baodan sellers add');
  if (!business.hasOperator)
    findings.warnings.push('There is no operator. Run: baodan logins add <name> --operator');
  const named = new Set(folder?.broker.homes?.map(({ channel }) => channel));
  const unknown = [...named].filter((id) => !business.channelIds.includes(id));
  if (unknown.length > 0)
    findings.warnings.push(
      `The homes in broker.yaml sell for channels that do not exist: ${unknown.join(', ')}. Remove those homes, or run: baodan channels add`,
    );
}
