import type { getMaterials } from '@baodan/api-client';
import { marked } from 'marked';
import type { Handler } from '../http/operation';
import { inLanguage } from '../localized';
import type { TravelProduct } from './read-folder';

/** Carries the product's hash, so that agreeing to an id is agreeing to exact words. */
const documentId = (product: TravelProduct, code: string) => `${code}@${product.hash}`;

export function mandatoryDocumentIds(product: TravelProduct): string[] {
  return product.documents
    .filter(({ mandatory }) => mandatory)
    .map(({ code }) => documentId(product, code));
}

export const listDocuments: Handler<typeof getMaterials> = (context, input, { language }) => {
  const product = context.catalogue.travelOnSale(input.productCode);
  return {
    materialDtoList: product.documents.map(({ code, name, text, mandatory = false }) => ({
      materialId: documentId(product, code),
      materialName: inLanguage(name, language),
      materialContent: marked.parse(inLanguage(text, language), { async: false }),
      whetherMandatoryRead: mandatory,
    })),
  };
};
