import { getListTemplate, type getOccupations } from '@baodan/api-client';
import { indexOccupations, type OccupationNode, type Occupations } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { inLanguage, type Localized } from '../localized';
import type { ProductFile } from './product-schema';

export function occupationTree(
  { occupations = [] }: ProductFile,
  language: Language,
): OccupationNode[] {
  const node = ({ code, name }: { code: string; name: Localized }) => ({
    value: code,
    text: inLanguage(name, language),
  });
  return occupations.map((trade) => ({
    ...node(trade),
    children: trade.fields.map((field) => ({
      ...node(field),
      children: field.occupations.map((job) => ({
        ...node(job),
        occupationClass: job.class,
        disabled: job.refused,
      })),
    })),
  }));
}

const indexes = new WeakMap<ProductFile, Occupations>();

/** By code, if the product asks for one. The names are in Chinese. */
export function occupationsOf(product: ProductFile): Occupations | undefined {
  if (product.occupations && !indexes.has(product))
    indexes.set(product, indexOccupations(occupationTree(product, 'zh-cn')));
  return indexes.get(product);
}

export const describeOccupations: Handler<typeof getOccupations> = (
  { catalogue, settings },
  { productCode },
  { language },
) => {
  const product = catalogue.current(productCode);
  if (!product.occupations) {
    throw new Refusal('notFound', [
      { path: 'productCode', code: 'template.notConfigured', severity: 'error' },
    ]);
  }
  // The template's second sheet is the list of occupations.
  const template = `${settings.publicUrl}${getListTemplate.paths[0]}?productCode=${productCode}`;
  return {
    id: product.hash,
    product_code: productCode,
    level_tree: occupationTree(product, language),
    emp_url: template,
    occ_url: template,
  };
};
