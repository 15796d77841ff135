// Fetched beside a sale's view, since the first price needs none of these answers.
import {
  getMaterials,
  getPayMethods,
  getPlans,
  getProduct,
  type Product,
} from '@baodan/api-client';
import type { Ask, ElementProps } from '../link';
import { mayShowPrices, productQuery } from '../page';

/** Asks for the rest of what a sale opens with. */
export function askAhead(props: ElementProps, ask: Ask, language: string): void {
  const query = productQuery(props);
  const { productCode } = query;
  if (!productCode) return;
  for (const call of [getMaterials, getPayMethods])
    void ask(props, call, { productCode }, language);
  void ask(props, getProduct, query, language).then((reply) => {
    const product = reply?.content as Product | null | undefined;
    if (product && mayShowPrices(product)) void ask(props, getPlans, { productCode }, language);
  });
}
