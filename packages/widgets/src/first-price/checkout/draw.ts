import {
  getPlans,
  getProduct,
  getRules,
  type InsuranceRules,
  type Plan,
  type Quote,
} from '@baodan/api-client';
import { storedKeys, verdictOn } from '@baodan/ui/internal/plain';

import { mayShowPrices, productQuery } from '../../page';
import { Surface } from '../common.baked';
import { h } from '../dom';

import { header, providers, stepList } from './frame';
import { quote, TRIP_FAMILIES } from './known.baked';
import { Aside, Columns, Frame, Region } from './looks.baked';
import { coverOf, partyOf, quoteRequest } from './opening';
import { plansCard } from './plans-card';
import { premiumBar } from './premium-bar';
import type { CheckoutScene, FirstStep } from './scene';
import { tripCard } from './trip-card';

/** The tab or the address has an earlier sale of the product, which the view may take up instead. */
const mayResume = (product: string) =>
  /[?&]baodan-/.test(location.search) ||
  storedKeys('baodan:').some(
    // Every visit leaves a trail and a replay.
    (key) => /^baodan:(work:baodan:)?order:(?!.*:trail$)/.test(key) && key.includes(`:${product}:`),
  );

/** Other products ask for more before they have a price. */
const canDraw = ({ family, terms, pricedBy }: InsuranceRules) =>
  TRIP_FAMILIES.includes(family) && !terms && !pricedBy;

/** What a product last showed stays, dimmed, while a change is being priced. */
const lastShown = new WeakMap<InsuranceRules, [Plan[] | undefined, Quote | undefined]>();

export function draw(scene: CheckoutScene) {
  const { props, prefill, acts, reply } = scene;
  const query = productQuery(props);
  const { productCode } = query;
  if (!productCode || mayResume(productCode)) return undefined;
  const [product, rules] = [reply(getProduct, query), reply(getRules, { productCode })];
  // No price is asked for on a page that may show none.
  if (!product || !rules || !mayShowPrices(product) || !canDraw(rules)) return undefined;

  const [cover, party] = [coverOf(prefill, rules), partyOf(prefill, rules)];
  if (!cover || !party) return undefined;

  const typed = (path: string) =>
    acts.findLast(({ control, value }) => control.dataset.path === path && value !== undefined)
      ?.value;
  const { startDate, endDate } = cover;
  // Dates that the buyer types are left to the view to price.
  const isRetyped = (typed('cover.startDate') ?? typed('cover.endDate')) !== undefined;
  const period = startDate && endDate && !isRetyped ? { startDate, endDate } : undefined;
  const wanted = typed('planCode') ?? prefill.planCode;
  const quoteFor = (code: string | undefined) =>
    period && code ? reply(quote, quoteRequest(productCode, code, period, party, rules)) : false;
  // Side by side with the plans, which have the last word on which is first.
  quoteFor(wanted ?? rules.firstPlanCode);
  const priced = reply(getPlans, { productCode, ...period });
  if (priced === null) return undefined;
  const [lastPlans, lastQuote] = lastShown.get(rules) ?? [];
  const plans = priced ?? lastPlans;
  const chosen =
    wanted === undefined
      ? (plans?.find(({ recommended }) => recommended) ?? plans?.[0])
      : plans?.find(({ planCode }) => planCode === wanted);
  const quoted = quoteFor(chosen?.planCode);
  const isLoading = quoted === undefined;
  const shown = isLoading ? lastQuote : quoted || undefined;
  lastShown.set(rules, [plans, shown]);

  // What the view would put more above is left out, and so never moves.
  const isWhole =
    chosen &&
    !rules.options &&
    (shown ?? quoted === false) &&
    verdictOn(chosen, cover.destinations) !== 'elsewhere';
  if (isWhole) props.state.release();
  const step: FirstStep = {
    ...scene,
    rules,
    cover,
    period,
    party,
    plans,
    arePlansStale: !priced,
    chosen,
    quote: shown,
    typed,
  };
  return h(
    Frame,
    header(scene, product),
    h(
      Columns,
      h(Region, stepList(scene), h(Surface, tripCard(step)), plans && h(Surface, plansCard(step))),
      // Unseen while the plans are on their way, so that a phone has its fonts and formats ready for the price.
      (isWhole || !plans) && h(Aside, { inert: !plans }, h(Surface, premiumBar(step, isLoading))),
    ),
    isWhole && h(Surface, providers(scene, product)),
  );
}
