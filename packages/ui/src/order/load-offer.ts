import {
  ApiError,
  getMaterials,
  getOccupations,
  getOrder,
  getPayMethods,
  getPlans,
  getProduct,
  getRules,
  RETURN_CODE,
} from '@baodan/api-client';
import { indexOccupations, RELATIONSHIP } from '@baodan/validators';
import { adultBand, EMPTY_DRAFT, newInsured, withTerm, type OrderDraft } from './draft';
import { NO_QUOTE, returnedOrder } from './hosted';
import type { Offer } from './offer';
import { withPrefill } from './prefill';
import { isOfAnotherBooking, rememberedOrder, rememberOrder } from './remembered-order';
import { emit, report, type Sale, type SaleState } from './sale';
import { watchOrder } from './watch-order';
import { fromOrderBody, productQuery } from './wire';

async function fetchOffer({ client, settings, store }: Sale, signal: AbortSignal): Promise<Offer> {
  const options = { language: store.getState().language, signal };
  const key = { productCode: settings.product };
  const [product, rules, plans, { materialDtoList: documents, ...reading }, payMethods] =
    await Promise.all([
      client.call(getProduct, productQuery(settings), options),
      client.call(getRules, key, options),
      client.call(getPlans, key, options),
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
  const cover = {
    ...withTerm({ ...EMPTY_DRAFT.cover, startDate: today }, rules),
    ...(family === 'corporate-health' && {
      tiers: [{ name: language === 'en-us' ? 'Staff' : '员工', planCode, options: [] }],
    }),
    ...(maxPremises && {
      premises: [{ regionCode: '', address: '' }],
      sums: Object.fromEntries(sums.map(({ code, min }) => [code, min])),
    }),
  };
  const draft = {
    ...EMPTY_DRAFT,
    planCode,
    ...(family !== 'travel' && { cover }),
  };
  return holderType === 'C'
    ? { ...draft, holder: { ...draft.holder, holderType, idType: '03' } }
    : {
        ...draft,
        insured: [
          newInsured({ relationship: RELATIONSHIP.self, ageBand: adultBand(rules.ageBands)?.code }),
        ],
      };
}

/** The state of the order that this tab saved before a reload, if it is still worth showing. */
async function fetchRemembered(sale: Sale, signal: AbortSignal): Promise<Partial<SaleState>> {
  if (sale.settings.mode === 'hosted') return returnedOrder();
  const { order: wanted } = sale.opening ?? { order: 'remembered' };
  if (wanted !== 'remembered') rememberOrder(sale, wanted);
  const handle = wanted === 'remembered' ? rememberedOrder(sale) : wanted;
  if (!handle) return {};
  const { policyId, orderToken } = handle;
  const order = await sale.client
    .call(getOrder, { policyId }, { orderToken, signal })
    .catch((error) => {
      if (!(error instanceof ApiError && error.returnCode === RETURN_CODE.notFound)) throw error;
    });
  if (isOfAnotherBooking(handle, sale.prefill)) return {};
  if (!order || order.status === 'cancelled') {
    rememberOrder(sale, undefined);
    return {};
  }
  const isDraft = order.status === 'draft';
  const saved = { ...handle, isDraft, draft: fromOrderBody(order), quote: order.quote ?? NO_QUOTE };
  if (isDraft) return { saved, draft: saved.draft };
  const step = ['paid', 'issued'].includes(order.status) ? 'result' : 'pay';
  return { saved, step, draft: saved.draft, price: { quote: saved.quote } };
}

/** Loads what is on sale, or loads it again, in another language perhaps. The draft is kept. */
export function loadOffer(sale: Sale): void {
  const { store } = sale;
  const isFirst = !store.getState().offer;
  if (isFirst) store.setState({ failure: undefined });
  sale.lanes.offer.run(
    (signal) => Promise.all([fetchOffer(sale, signal), isFirst && fetchRemembered(sale, signal)]),
    ([offer, remembered]) => {
      store.setState(
        remembered
          ? {
              offer,
              draft:
                sale.inherited ??
                withPrefill(firstDraft(offer), sale.opening?.prefill ?? sale.prefill, offer.rules),
              ...remembered,
            }
          : { offer },
      );
      if (!isFirst) return;
      emit(sale, { type: 'ready', detail: {} });
      watchOrder(sale);
    },
    (error) => store.setState({ failure: report(sale, error) }),
  );
}
