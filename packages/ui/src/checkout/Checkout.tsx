import { FailureNote } from '../controls/FailureNote';
import { Spinner } from '../controls/Spinner';
import { loadOffer } from '../order/load-offer';
import { Order, type OrderProps } from '../order/Order';
import { useSale, useSaleState } from '../order/use-sale';
import { Surface, type SurfaceProps } from '../theme/Surface';
import { Frame, Loading } from './Checkout.styles';
import { Header } from './Header';
import { Steps } from './Steps';
import { useText } from './texts';

function Body() {
  const t = useText();
  const sale = useSale();
  const state = useSaleState((all) => all);
  if (sale && state?.offer) return <Steps sale={sale} state={state} offer={state.offer} />;
  if (sale && state?.failure)
    return <FailureNote failure={state.failure} onRetry={() => loadOffer(sale)} />;
  return (
    <Loading role="status">
      <Spinner /> {t('loading')}
    </Loading>
  );
}

export type CheckoutProps = Omit<OrderProps, 'children'> & SurfaceProps;

/** The whole sale, from the choice of trip to the e-policy. */
export function Checkout({ className, ref, disabled, ...order }: CheckoutProps) {
  return (
    <Order {...order}>
      <Surface {...{ className, ref, disabled }}>
        <Frame>
          <Header />
          <Body />
        </Frame>
      </Surface>
    </Order>
  );
}
