import {
  getMaterials,
  getOccupations,
  getPayMethods,
  getPlans,
  getProduct,
  getRules,
  type Product,
} from '@baodan/api-client';
import { indexOccupations, RELATIONSHIP, traitsOf } from '@baodan/validators';
import { loadCode } from '../controls/lazy-part';
import { adultBand, EMPTY_DRAFT, fitted, newInsured, type OrderDraft } from './draft';
import { loadPeopleRules } from './known-blockers';
import type { Offer } from './offer';
import { withPrefill } from './prefill';
import { rememberedOrder } from './remembered-order';
import { emit, report, type Sale } from './sale';
import { loadResuming } from './stale';
import { listsFirst } from './steps';
import { wayOf } from './way';
import { productQuery } from './wire';

async function fetchOffer(
  { client, settings, store }: Sale,
  signal: AbortSignal,
  asked: Promise<Product>,
  isPriced: Promise<boolean>,
): Promise<Offer> {
  const options = { language: store.getState().language, signal };
  const key = { productCode: settings.product };
  const [product, rules, plans, { materialDtoList: documents, ...reading }, payMethods] =
    await Promise.all([
      asked,
      client.call(getRules, key, options),
      isPriced.then((may) => (may ? client.call(getPlans, key, options) : [])),
      client.call(getMaterials, key, options),
      client.call(getPayMethods, key, options),
    ]);
  const offer = {
    language: options.language,
    product,
    rules,
    plans,
    documents,
    reading,
    payMethods,
  };
  if (!rules.asks.includes('occupationCode')) return offer;
  const { level_tree: occupationTree } = await client.call(getOccupations, key, options);
  return {
    ...offer,
    occupationTree,
    rules: { ...rules, occupations: indexOccupations(occupationTree) },
  };
}

/** The recommended plan, for the holder alone or for a company with nobody listed yet. All but a trip start today. */
export function firstDraft({ plans, rules, language }: Offer): OrderDraft {
  const { planCode = '' } = plans.find(({ recommended }) => recommended) ?? plans[0] ?? {};
  const { family, holderType, today, maxPremises, sums = [] } = rules;
  const { isTrip, hasTiers } = traitsOf(family);
  const cover = {
    ...fitted({ ...EMPTY_DRAFT.cover, startDate: isTrip ? '' : today }, rules),
    ...(hasTiers && {
      tiers: [{ name: language === 'en-us' ? 'Staff' : '员工', planCode, options: [] }],
    }),
    ...(maxPremises && {
      premises: [{ regionCode: '', address: '' }],
      sums: Object.fromEntries(sums.map(({ code, min }) => [code, min])),
    }),
  };
  const draft = { ...EMPTY_DRAFT, planCode, cover };
  return holderType === 'C'
    ? { ...draft, holder: { ...draft.holder, holderType, idType: '03' } }
    : {
        ...draft,
        insured: [
          newInsured({ relationship: RELATIONSHIP.self, ageBand: adultBand(rules.ageBands)?.code }),
        ],
      };
}

async function findPast(sale: Sale, signal: AbortSignal, isHosted: boolean) {
  const mayHaveOne = sale.remembers || isHosted || rememberedOrder(sale);
  if (!mayHaveOne) return undefined;
  const [{ resume }] = await Promise.all([loadResuming(), loadPeopleRules()]);
  return resume(sale, signal, isHosted);
}

/** No price is asked for until the product has said that this page may show one. A sale that has begun keeps its way. */
function fetchAll(sale: Sale, signal: AbortSignal, isFirst: boolean) {
  const { client, settings, store } = sale;
  const { language } = store.getState();
  const query = { ...productQuery(settings), home: settings.home };
  const asked = client.call(getProduct, query, { language, signal });
  const way = asked.then((product) => (isFirst ? wayOf(product, settings) : undefined));
  const isPriced = way.then((found) => found !== 'link' && found !== 'none');
  const offer = fetchOffer(sale, signal, asked, isPriced);
  return Promise.all([
    offer,
    way,
    way.then(async (found) =>
      found && (await isPriced) ? findPast(sale, signal, found === 'hosted') : undefined,
    ),
    // On one page, and for a company's list, people are asked for at once.
    sale.isPaged
      ? offer.then((one) => (listsFirst(one) ? loadPeopleRules() : undefined))
      : loadPeopleRules(),
  ]);
}

const MAY_NOT_SELL = {
  code: 'way-not-allowed',
  message: 'The channel may not sell this way.',
} as const;

/** The first price does not wait for the code that follows an order. */
export function watchIfSaved(sale: Sale): void {
  if (!sale.store.getState().saved) return;
  sale.lanes.watch.run(
    () => loadCode(() => import('./watch-order')),
    ({ watchOrder }) => watchOrder(sale),
    (error) => sale.store.setState({ failure: report(sale, error) }),
  );
}

/** Loads what is on sale, or loads it again, in another language perhaps. The draft is kept. */
export function loadOffer(sale: Sale): void {
  const { store } = sale;
  const isFirst = !store.getState().offer;
  if (isFirst) store.setState({ failure: undefined });
  sale.lanes.offer.run(
    (signal) => fetchAll(sale, signal, isFirst),
    ([offer, way, past]) => {
      if (!isFirst) return store.setState({ offer });
      if (way === 'link' || way === 'none') {
        const isNews = !store.getState().unpriced;
        store.setState({ unpriced: { product: offer.product, mayLink: way === 'link' } });
        if (isNews)
          emit(
            sale,
            way === 'link'
              ? { type: 'ready', detail: {} }
              : { type: 'error', detail: MAY_NOT_SELL },
          );
        return;
      }
      const draft =
        sale.inherited ??
        withPrefill(firstDraft(offer), sale.opening?.prefill ?? sale.prefill, offer.rules);
      store.setState({ offer, draft, unpriced: undefined, ...past?.(draft, offer) });
      emit(sale, { type: 'ready', detail: {} });
      watchIfSaved(sale);
    },
    (error) => store.setState({ failure: report(sale, error) }),
  );
}
