import { makeOffer, type OfferRequest, type PricedOffer } from '@baodan/api-client';
import type { ElementProps, ElementState } from '../../link';
import type { Scene } from '../placeholder';

/** As in the view. */
const SETTLE_MS = 300;

interface Asking {
  props: ElementProps;
  question?: string;
  /** Until the basket has stopped changing. */
  wait?: ReturnType<typeof setTimeout> | undefined;
  offer?: PricedOffer | null;
}

const askings = new WeakMap<ElementState, Asking>();

/** The offer for the basket. While a changed one is being priced, it is the last offer, and stale. */
export function latestOffer(
  { props, reply }: Scene<never>,
  input: OfferRequest & { channelId: string },
) {
  const asking = Object.assign(askings.get(props.state) ?? {}, { props }) as Asking;
  askings.set(props.state, asking);
  const question = JSON.stringify(input);
  if (asking.question && question !== asking.question) {
    clearTimeout(asking.wait);
    asking.wait = setTimeout(() => {
      asking.wait = undefined;
      props.state.placeholder?.render(asking.props);
    }, SETTLE_MS);
  }
  asking.question = question;
  const offer = asking.wait ? undefined : reply(makeOffer, input);
  if (offer !== undefined) asking.offer = offer;
  return { offer: asking.offer, isStale: offer === undefined };
}
