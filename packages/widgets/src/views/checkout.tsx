import { CheckoutBody, fetchWithParts } from '@baodan/ui/internal';

import { fetchRest } from '../frame/messages';
import { mountView } from '../frame/mount';
import { SaleView } from '../frame/sale-view';

// It starts with only the words of its first step.
fetchWithParts(fetchRest);

export const mount = mountView(({ element }) => (
  <SaleView element={element} isPaged>
    <CheckoutBody disabled={element.isDisabled} />
  </SaleView>
));
