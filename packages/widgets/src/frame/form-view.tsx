import { getRules, type InsuranceRules } from '@baodan/api-client';
import type { ComponentType } from 'react';
import { Misuse } from './Boundary';
import { FormControl } from './FormControl';
import { mountView } from './mount';
import { PartView, type FromProduct } from './part-view';

export const rulesOfProduct: FromProduct<{ rules?: Partial<InsuranceRules> }> = async (
  api,
  productCode,
  signal,
) => ({
  rules: await api(getRules, { productCode }, { signal }),
});

export function listOf<Item>(given: Item[] | null | undefined): Item[] {
  if (given == null || Array.isArray(given)) return given ?? [];
  throw new Misuse('Its value must be an array.');
}

/** The view of a component that holds a value. */
export function mountForm<Props extends { value?: unknown }>(
  Form: ComponentType<Props>,
  complete: (given: never) => Props['value'],
  fromProduct?: FromProduct<NoInfer<Props>>,
) {
  return mountView(({ element }) => (
    <PartView<Props> element={element} fromProduct={fromProduct}>
      {(props) => (
        <FormControl key={element.resets} element={element} complete={complete}>
          {(held) => <Form {...props} {...held} />}
        </FormControl>
      )}
    </PartView>
  ));
}
