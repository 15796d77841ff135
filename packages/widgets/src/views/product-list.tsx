import { ProductList, type ProductListProps } from '@baodan/ui';
import { mountView } from '../frame/mount';
import { PartView } from '../frame/part-view';
import { requireServer } from '../frame/require-server';
import { Misuse } from '../frame/Boundary';

const EVENT = { bubbles: true, composed: true, cancelable: true };

export const mount = mountView(({ element }) => {
  const { host } = element.container;
  if (!element.products) requireServer(element);
  if (!element.products && !element.channel)
    throw new Misuse('Set the channel attribute to the id that the broker gave you.');
  const select: ProductListProps['onSelect'] = (product, click) =>
    host.dispatchEvent(new CustomEvent('baodan-select', { ...EVENT, detail: { product } })) ||
    click.preventDefault();
  return (
    <PartView<ProductListProps> element={element}>
      {(props) => <ProductList {...props} onSelect={select} />}
    </PartView>
  );
});
