import { Offer, type OfferProps } from '@baodan/ui';
import { HostContext } from '@baodan/ui/internal';
import { useRef } from 'react';
import { Misuse } from '../frame/Boundary';
import { tellOfFailure } from '../frame/advice';
import { mountView } from '../frame/mount';
import { requireServer } from '../frame/require-server';
import { onceCaughtUp } from '../frame/take-over';
import { keepValue, useFormHost } from '../frame/use-form-host';
import { useMisuse } from '../frame/use-misuse';
import type { ElementProps } from '../link';
import { dispatch, tellOfNoOffer } from '../page';

function OfferView({ element }: { element: ElementProps }) {
  const { container, state, given, isDisabled } = element;
  const { host } = container;
  const { channel, product, plan, prefill, required } = element as Partial<OfferProps>;
  const hosting = useFormHost(element);
  const isReady = useRef(false);
  useMisuse(host, given && 'Its value can only be read. Set prefill instead.');
  requireServer(element);
  if (!channel) throw new Misuse('Set the channel attribute to the id that the broker gave you.');
  if (!product) throw new Misuse('Set the product attribute to a code that the broker gave you.');

  // Once the drawing is over, since a listener may well set `prefill`.
  const tell = (type: string, detail: object) => queueMicrotask(() => dispatch(host, type, detail));

  function onShown(isShown: boolean) {
    state.release(!isShown);
    if (isShown && !isReady.current) tell('ready', {});
    isReady.current ||= isShown;
  }

  return (
    // A new one each time, so that the value is given again after the page has written over it.
    <HostContext.Provider
      value={{
        ...hosting,
        onShown,
        onValue: (...all) => onceCaughtUp(state, 'value', () => hosting.onValue?.(...all)),
      }}
    >
      <Offer
        {...{ channel, product, plan, prefill, required }}
        disabled={isDisabled}
        onChange={(_, status) => onceCaughtUp(state, 'change', () => tell('change', status))}
        onQuote={(totalPremium) => tell('quote', { totalPremium })}
        onError={(failure) => queueMicrotask(() => tellOfFailure(failure, element))}
      />
    </HostContext.Provider>
  );
}

export const mount = mountView(OfferView, ({ container, state }) => {
  keepValue(state, null, false, undefined);
  state.release(true);
  tellOfNoOffer(container.host);
});
