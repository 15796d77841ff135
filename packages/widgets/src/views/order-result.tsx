import { OrderResult, type OrderResultProps } from '@baodan/ui';
import { mountView } from '../frame/mount';
import { PartView } from '../frame/part-view';

export const mount = mountView(({ element }) => (
  <PartView<OrderResultProps> element={element}>{(props) => <OrderResult {...props} />}</PartView>
));
