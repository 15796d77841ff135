import { CheckoutBody } from '@baodan/ui/internal';

import { mountView } from '../frame/mount';
import { SaleView } from '../frame/sale-view';

export const mount = mountView(({ element }) => (
  <SaleView element={element} isPaged>
    <CheckoutBody disabled={element.isDisabled} />
    
  </SaleView>
));
