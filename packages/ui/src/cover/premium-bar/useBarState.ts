import type { Quote } from '@baodan/api-client';
import { occupationClassLabel } from '@baodan/validators';
import { useRequest } from '../../base/calls/use-request';
import { formatPeriod } from '../../base/language/format';
import { useWording } from '../../base/language/use-wording';
import type { Pair } from '../../controls/Pairs';
import { knownBlockers } from '../../order/known-blockers';
import { advance } from '../../order/navigate';
import { refreshPrices } from '../../order/quote';
import type { PriceState } from '../../order/sale-state';
import { stepOf } from '../../order/steps';
import { useAloneOnly, useSale, useSaleState } from '../../order/use-sale';
import { validPeriod } from '../../order/wire';
import { useText } from './texts';

export interface BarSource {
  /** Gives the price. It is asked again whenever this function changes, so keep it stable. */
  quote?: (signal: AbortSignal) => Promise<Quote>;
  /** "Insure now" was pressed, with this price on show. */
  onSubmit?: (quote: Quote) => void;
}

export interface BarState {
  price: PriceState;
  /** What is being priced. */
  summary: Pair[];
  /** What stopped the order, where there is no checkout around to say so. */
  setback?: string | undefined;
  showsSetbacks?: boolean;
  refresh: () => void;
  action: { label: string; busy: boolean; run: () => void } | undefined;
}

function useOwnBar({ quote, onSubmit }: BarSource): BarState {
  const t = useText();
  const { value, failure, loading, askAgain } = useRequest(quote);
  return {
    price: { quote: value, failure, loading },
    summary: [],
    refresh: askAgain,
    action: {
      label: t('insure'),
      busy: !value,
      run: () => value && onSubmit?.(value),
    },
  };
}

function useOrderBar(): BarState | undefined {
  const t = useText();
  const say = useWording();
  const sale = useSale();
  const state = useSaleState((all) => all);
  if (!sale || !state) return undefined;
  const { offer, draft, step, price, language } = state;
  const period = offer && (step === 'pay' ? draft.cover : validPeriod(draft, offer.rules));
  const plan = offer?.plans.find(({ planCode }) => planCode === draft.planCode);
  const hasRead =
    step === 'notices' &&
    offer &&
    !knownBlockers(draft, offer).some(({ path }) => stepOf(path, offer) === 'notices');
  const labels = {
    plan: 'insure',
    notices: hasRead ? 'next' : 'read',
    details: sale.isPaged ? 'submit' : 'insure',
  } as const;
  const blocker =
    !sale.isPaged && offer && state.attempts > 0
      ? [...state.refused, ...knownBlockers(draft, offer)].find(
          ({ path }) => path === state.wanted?.path,
        )
      : undefined;
  // A quote keeps the language that it was made in, and the offer is always in the current one.
  const lines = price.quote?.lines.map((line) => ({
    ...line,
    name:
      line.names?.[language] ??
      (line.tier ? `${line.tier} · ` : '') +
        (line.occupationClass
          ? occupationClassLabel(line.occupationClass, language)
          : ([...(offer?.rules.ageBands ?? []), ...(plan?.benefits ?? [])].find(
              ({ code }) => code === (line.ageBand ?? line.benefit),
            )?.name ?? line.name)),
  }));
  const items = price.quote?.items?.map((item) => ({
    ...item,
    name: item.names?.[language] ?? item.name,
  }));
  return {
    price: { ...price, quote: price.quote && lines && { ...price.quote, lines, items } },
    summary: [
      [t('plan'), draft.cover.tiers?.map(({ name }) => name).join(' / ') ?? plan?.planName ?? '—'],
      [t('period'), period ? formatPeriod(period, language) : t('noDates')],
    ],
    setback: state.failure ? undefined : blocker && say.problem(blocker),
    showsSetbacks: !sale.isPaged,
    refresh: () => refreshPrices(sale),
    action:
      step === 'pay' || step === 'result'
        ? undefined
        : { label: t(labels[step]), busy: state.saving || !offer, run: () => advance(sale) },
  };
}

export function useBarState(source: BarSource): BarState {
  useAloneOnly(source, 'quote', 'onSubmit');
  const own = useOwnBar(source);
  return useOrderBar() ?? own;
}
