import type { OfferedPlan } from '@baodan/api-client';
import {
  Check,
  formatPeriod,
  formatSum,
  headlinesOf,
  offerRequest,
  planIn,
} from '@baodan/ui/internal/plain';
import type { ElementState } from '../../link';
import { dispatch, showValidity } from '../../page';
import { Small, Stack1, Tag, Title } from '../common.baked';
import { h, type Content } from '../dom';
import { aside, icon, price, stateOf } from '../pieces';
import type { Scene } from '../placeholder';
import { latestOffer } from './latest-offer';
import {
  Benefits,
  Box,
  Card,
  Choices,
  Heading,
  Pick,
  Soft,
  Summary,
  Tick,
  type CHINESE,
} from './offer.baked';

type OfferScene = Scene<keyof (typeof CHINESE)[1]>;

const summary = (
  { t, language }: OfferScene,
  name: string,
  plan: OfferedPlan,
  count: number,
  isStale?: boolean,
) =>
  h(
    Summary,
    h('b', name),
    h(
      'span',
      { 'aria-live': 'polite' },
      price(plan.totalPremium, 0, isStale),
      aside(t('offer.total', { count })),
    ),
    h(
      Benefits,
      headlinesOf(plan).map(({ name, sumInsured }) =>
        h('span', icon(Check), ' ', name, ' ', sumInsured > 0 && formatSum(sumInsured, language)),
      ),
    ),
  );

const told = new WeakMap<ElementState, string>();

/** The page and its form wait for what the buyer has been asked, since only the view can take their agreement. */
function report(
  { props: { state, container }, acts }: OfferScene,
  error: string,
  totalPremium = 0,
) {
  const status = { valid: !error, accepted: totalPremium > 0, totalPremium };
  const isNews = (acts[0] ?? told.has(state)) && told.get(state) !== JSON.stringify(status);
  if (isNews) told.set(state, JSON.stringify(status));
  state.error = error;
  state.findAnchor ??= () => container.querySelector('input') ?? undefined;
  // Once it is painted, since a listener may well set `prefill`.
  queueMicrotask(() => {
    showValidity(state);
    if (isNews) dispatch(container.host, 'change', status);
  });
}

export function draw(scene: OfferScene) {
  const { t, props, prefill, language, acts } = scene;
  const { channel, product, plan: code } = props as Partial<Record<string, string>>;
  const request = channel && product && offerRequest(product, prefill);
  const { offer, isStale } = request ? latestOffer(scene, { ...request, channelId: channel }) : {};
  const plan = offer && planIn(offer, code || prefill.planCode);
  const answer = acts.at(-1)?.value;
  const isAsked = plan && offer.payments.length > 0;
  if (isAsked && answer === 'yes') report(scene, t('offer.agree'), plan.totalPremium);
  else report(scene, isAsked && !answer && props.required ? t('offer.choose') : '');
  // This also has the browser find its fonts before the price is waiting for them.
  if (!request || !plan) return request && offer === undefined && h(Soft, t('controls.loading'));

  const title = t(request.destinations ? 'offer.tripTitle' : 'offer.title');
  const heading = h(
    Stack1,
    h(Heading, h(Title, title), plan.meetsSchengen && h(Tag, t('offer.schengen'))),
    h(Small, offer.productName, ' · ', formatPeriod(offer, language)),
  );
  const count = request.insured.length;
  // The link to the broker's site comes with the view, below all this.
  if (!isAsked) return h(Card, heading, summary(scene, plan.name, plan, count, isStale));

  props.state.release();
  const choice = (value: string, words: Content) =>
    h(
      Box,
      stateOf(answer === value),
      h(Pick, h(Tick, { type: 'radio', name: 'wants', value, checked: answer === value }), words),
    );
  return h(
    Card,
    heading,
    h(
      Choices,
      { role: 'radiogroup', 'aria-label': title },
      choice('yes', summary(scene, t('offer.yes', { plan: plan.name }), plan, count, isStale)),
      choice('no', t('offer.no')),
    ),
    h(Small, t('offer.parties', { insurer: offer.insurerName, broker: offer.brokerName })),
  );
}
