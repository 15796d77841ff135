import { Payment, type PaymentProps } from '@baodan/ui';
import { useSale } from '@baodan/ui/internal';
import { mountView } from '../frame/mount';
import { PartView } from '../frame/part-view';
import type { ElementProps } from '../link';
import { dispatch } from '../page';

function PaymentView({ element }: { element: ElementProps }) {
  const onPaid = useSale() ? undefined : () => dispatch(element.container.host, 'paid', {});
  return (
    <PartView<PaymentProps> element={element}>
      {(props) => <Payment {...props} onPaid={onPaid} />}
    </PartView>
  );
}

export const mount = mountView(PaymentView);
