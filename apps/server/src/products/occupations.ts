import { getListTemplate, type getOccupations } from '@baodan/api-client';
import type { OccupationNode } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import type { Handler } from '../http/operation';
import { Refusal } from '../http/refusal';
import { inLanguage, type Localized } from '../localized';
import type { GroupFile } from './product-schema';

export function occupationTree({ occupations }: GroupFile, language: Language): OccupationNode[] {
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

export const describeOccupations: Handler<typeof getOccupations> = (
  { catalogue, settings },
  { productCode },
  { language },
) => {
  const product = catalogue.onSale(productCode);
  if (product.family === 'travel') {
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
