import { downloadDocument, type ProductTab } from '@baodan/api-client';
import type { Language } from '@baodan/validators/messages';
import type { Context } from '../context';
import { inLanguage, type Localized } from '../localized';
import { toHtml } from './documents';
import type { Product } from './read-folder';

type TabCode = ProductTab['tabCode'];

const TAB_NAMES: Record<TabCode, Localized> = {
  notice: { zh: '投保须知', en: 'Application Notice' },
  terms: { zh: '保险条款', en: 'Provision' },
  downloads: { zh: '资料下载', en: 'Downloads' },
  claims: { zh: '理赔指引', en: 'Claim Instruction' },
  services: { zh: '保单服务', en: 'Policy Services' },
  disclosure: { zh: '信息披露', en: 'Information Disclosure' },
};

/** `{insurer}` and the like, filled in. */
export function withFacts(
  { catalogue: { broker } }: Context,
  { insurer }: Product,
  text: string,
  language: Language,
): string {
  const say = (words: Localized) => inLanguage(words, language);
  const { name, address, claimsPhone, assistancePhone } = insurer;
  const facts = new Map(
    Object.entries({
      ...{ insurer: say(name), insurerAddress: say(address), claimsPhone, assistancePhone },
      ...{
        broker: say(broker.name),
        licence: broker.licence,
        hotline: broker.hotline,
        hours: say(broker.hours),
      },
    }),
  );
  return text.replace(/\{(\w+)\}/g, (whole, fact: string) => facts.get(fact) ?? whole);
}

/** A tab is the product's own words for it, and the documents that name it. One with neither is left out. */
export function tabsOf(
  context: Context,
  product: Product,
  productCode: string,
  language: Language,
): ProductTab[] {
  const say = (text: Localized) => inLanguage(text, language);
  const pdfOf = (code: string) =>
    `${context.settings.publicUrl}${downloadDocument.paths[0]}?productCode=${productCode}&code=${code}`;
  return (Object.keys(TAB_NAMES) as TabCode[]).flatMap((tabCode) => {
    const own = (product.tabs as Partial<Record<TabCode, Localized>> | undefined)?.[tabCode];
    const documents = product.documents
      .filter(({ tab }) => tab === tabCode)
      .map(({ code, name, text, file, link = file }) =>
        tabCode === 'downloads'
          ? `- [${say(name)}](${link ? say(link) : pdfOf(code)})`
          : `## ${say(name)}\n\n${text ? say(text) : link && `<${say(link)}>`}`,
      );
    const markdown = [own ? say(own) : [], documents].flat().join('\n\n');
    return markdown
      ? {
          tabCode,
          tabName: say(TAB_NAMES[tabCode]),
          tabContent: toHtml(withFacts(context, product, markdown, language)),
        }
      : [];
  });
}
