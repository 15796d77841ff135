import type {
  getBroker,
  getProductPage,
  ListedProduct,
  listProducts,
  ProductTab,
} from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import { and, count, eq, gt } from 'drizzle-orm';
import { siteUrl } from '../apps/address';
import { admitChannel } from '../channels/admit-sale';
import type { Context } from '../context';
import type { Handler } from '../http/operation';
import { inLanguage, type Localized } from '../localized';
import { orders } from '../orders/tables';
import { toYuan } from '../pricing/money';
import { toHtml } from './documents';
import { fromPriceFen } from './plans';
import type { TravelProduct } from './read-folder';

const RANKED_OVER_MS = 30 * 86_400_000;

const TAB_NAMES: Record<ProductTab['tabCode'], Localized> = {
  notice: { zh: '投保须知', en: 'Application Notice' },
  terms: { zh: '保险条款', en: 'Provision' },
  claims: { zh: '理赔指引', en: 'Claim Instruction' },
  services: { zh: '保单服务', en: 'Policy Services' },
  disclosure: { zh: '信息披露', en: 'Information Disclosure' },
};

function summarise(
  context: Context,
  code: string,
  product: TravelProduct,
  language: Language,
  channel?: string,
): Omit<ListedProduct, 'salesRank'> {
  const say = (text: Localized) => inLanguage(text, language);
  const { age: ageRule, maxTripDays, termMonths } = product.limits;
  return {
    productCode: code,
    productName: say(product.name),
    productSale: product.summary ? say(product.summary) : '',
    productTag: product.tags?.map(say) ?? [],
    underCompany: say(product.insurer.name),
    ...{ ageRule, maxTripDays, termMonths },
    plans: product.plans.map((plan) => ({
      planCode: plan.code,
      planName: say(plan.name),
      premium: toYuan(fromPriceFen(plan)),
    })),
    pageUrl: siteUrl(context, 'astp/productDetail', { p: code, channel }),
  };
}

export const listChannelProducts: Handler<typeof listProducts> = async (
  context,
  { channelId },
  caller,
) => {
  const { db, catalogue, now } = context;
  const channel = await admitChannel(context, channelId, caller);
  const isRecent = and(
    eq(orders.status, 'issued'),
    gt(orders.paidAt, new Date(now().getTime() - RANKED_OVER_MS)),
  );
  const sales = await db
    .select({ code: orders.productCode, sold: count() })
    .from(orders)
    .where(isRecent)
    .groupBy(orders.productCode);
  const soldOf = (code: string) => sales.find((row) => row.code === code)?.sold ?? 0;
  const listed = catalogue.all.flatMap(([code, product]) =>
    product.family === 'travel' && (channel.products?.includes(code) ?? code === product.codes[0])
      ? summarise(context, code, product, caller.language, channelId)
      : [],
  );
  const bySales = listed.toSorted((a, b) => soldOf(b.productCode) - soldOf(a.productCode));
  return listed.map((product) => ({ ...product, salesRank: bySales.indexOf(product) + 1 }));
};

/** A tab is the product's own words for it, and the documents that name it. `{insurer}` and the like are filled in. */
function tabOf(
  { catalogue: { broker } }: Context,
  product: TravelProduct,
  tabCode: ProductTab['tabCode'],
  language: Language,
) {
  const say = (text: Localized) => inLanguage(text, language);
  const own = tabCode === 'notice' || tabCode === 'terms' ? undefined : product.tabs?.[tabCode];
  const documents = product.documents
    .filter(({ tab }) => tab === tabCode)
    .map(
      ({ name, text, file, link = file }) =>
        `## ${say(name)}\n\n${text ? say(text) : link && `<${say(link)}>`}`,
    );
  const { name, address, claimsPhone, assistancePhone } = product.insurer;
  const facts: Record<string, string> = {
    ...{ insurer: say(name), insurerAddress: say(address), claimsPhone, assistancePhone },
    ...{
      broker: say(broker.name),
      licence: broker.licence,
      hotline: broker.hotline,
      hours: say(broker.hours),
    },
  };
  const markdown = [own ? say(own) : [], documents]
    .flat()
    .join('\n\n')
    .replace(/\{(\w+)\}/g, (whole, fact: string) => facts[fact] ?? whole);
  return { tabCode, tabName: say(TAB_NAMES[tabCode]), tabContent: toHtml(markdown) };
}

export const describeProductPage: Handler<typeof getProductPage> = (
  context,
  { productCode },
  { language },
) => {
  const product = context.catalogue.travelOnSale(productCode);
  const tabs = (Object.keys(TAB_NAMES) as ProductTab['tabCode'][]).map((code) =>
    tabOf(context, product, code, language),
  );
  return {
    ...summarise(context, productCode, product, language),
    tabDtos: tabs.filter(({ tabContent }) => tabContent),
  };
};

export const describeBroker: Handler<typeof getBroker> = (
  { catalogue, settings },
  _,
  { language },
) => {
  const { name, hours, licence, icp, logoUrl, hotline } = catalogue.broker;
  return {
    name: inLanguage(name, language),
    hours: inLanguage(hours, language),
    licence,
    icp,
    logoUrl,
    hotline,
    sandbox: settings.sandbox,
  };
};
