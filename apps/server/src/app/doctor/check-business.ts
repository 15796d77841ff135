import { chinaDate } from '@baodan/validators';
import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { ProductsFolder } from '../../catalogue/files/read-folder';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import { publications } from '../../catalogue/products/tables';
import { methodsOf } from '../../money/payments/methods';
import { prepaidAccounts } from '../../money/prepaid/tables';
import type { Database } from '../../platform/database/open-database';
import { channels, sellers } from '../../sellers/channels/tables';
import { users } from '../../sellers/logins/tables';
import { hasTable } from './check-database';
import type { Findings } from './findings';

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
    hasPublished: await has(publications, isNull(publications.revertedAt)),
    channelIds: all.map(({ id }) => id),
  };
}

export type Business = Awaited<ReturnType<typeof readBusiness>>;

interface Shop {
  /** Either is missing if it could not be read, which is an error already. */
  folder: ProductsFolder | undefined;
  business: Business | undefined;
  gateways: Record<GatewayName, unknown>;
  hasSampleProducts: boolean;
}

const isMadeUp = ({ en }: { en: string }) => en.includes('(fictional)');

function checkSamples({ broker, products }: ProductsFolder, { warnings }: Findings): void {
  const codes = [...products].flatMap(([code, { insurer }]) =>
    isMadeUp(insurer.name) ? code : [],
  );
  if (isMadeUp(broker.name) || broker.licence.startsWith('SAMPLE'))
    warnings.push(
      'broker.yaml in BAODAN_PRODUCTS_DIR has the sample broker’s name or licence. Give your own.',
    );
  if (codes.length > 0)
    warnings.push(
      `BAODAN_PRODUCTS_DIR has products of a made-up insurer, which would take real money: ${codes.slice(0, 5).join(', ')}${codes.length > 5 ? ' and more' : ''}. Remove them.`,
    );
}

function checkProducts({ folder, business, gateways }: Shop, now: Date, findings: Findings): void {
  const onSale = [...(folder?.products ?? [])].filter(
    ([, { stopSale, editions }]) => !stopSale && (editions[0]?.from ?? '') <= chinaDate(now),
  );
  const unpayable = onSale.filter(
    ([, product]) =>
      !methodsOf(product, gateways).some((way) => way.gateways.length > 0 || business?.hasPrepaid),
  );
  const hasOthers = unpayable.length < onSale.length || business?.hasPublished;
  if (!gateways.wechat && !gateways.alipay && !business?.hasPrepaid)
    findings.errors.push(
      'There is no way to pay. Set BAODAN_WECHAT_* or BAODAN_ALIPAY_*, or open a prepaid account with: baodan balances add',
    );
  else if (unpayable.length > 0)
    findings[hasOthers ? 'warnings' : 'errors'].push(
      `None of the payMethods of ${unpayable.map(([code]) => code).join(', ')} is set up. Set BAODAN_WECHAT_* or BAODAN_ALIPAY_*, or change them.`,
    );
  if (folder && onSale.length === 0 && !business?.hasPublished)
    findings.errors.push('No product is on sale. Put one in BAODAN_PRODUCTS_DIR.');
}

/** Whether a server in production has something to sell, someone to sell it and a way to be paid. */
export function checkBusiness(shop: Shop, now: Date, findings: Findings): void {
  const { folder, business } = shop;
  checkProducts(shop, now, findings);
  if (folder && !shop.hasSampleProducts) checkSamples(folder, findings);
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
