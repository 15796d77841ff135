import {
  ChevronUp,
  formatAmount,
  formatChange,
  formatPeriod,
  RotateCw,
} from '@baodan/ui/internal/plain';
import { Title } from '../common.baked';
import { h } from '../dom';
import { icon, price } from '../pieces';
import {
  Amount,
  Bar,
  Breakdown,
  CardOnly,
  MainButton,
  Pairs,
  Refresh,
  SmallPrint,
  Toggle,
  Total,
} from './looks.baked';
import type { FirstStep } from './scene';

export const pair = (label: string, value: string) => h('div', h('dt', label), h('dd', value));

/** While it `isLoading`, the quote is the one before the last change. */
export function premiumBar({ t, language, period, chosen, quote }: FirstStep, isLoading: boolean) {
  const button = { type: 'button', 'aria-disabled': isLoading };
  const refresh = t('premiumBar.refresh');
  return h(
    Bar,
    { 'aria-label': t('premiumBar.title') },
    h(
      Breakdown,
      { 'data-state': 'closed' },
      h(Title, t('premiumBar.title')),
      h(
        Pairs,
        pair(t('premiumBar.plan'), chosen?.planName ?? '—'),
        pair(
          t('premiumBar.period'),
          period ? formatPeriod(period, language) : t('premiumBar.noDates'),
        ),
      ),
      quote &&
        h(
          Pairs,
          quote.lines.map(({ name, count, premium }) =>
            pair(`${name} × ${count}`, `¥${formatAmount(premium)}`),
          ),
          quote.items?.map(({ name, premium }) =>
            pair(t('premiumBar.included', { name }), formatChange(premium)),
          ),
        ),
    ),

    h(
      Total,
      h(Toggle, { type: 'button' }, t('premiumBar.breakdown'), ' ', icon(ChevronUp)),
      h(CardOnly, t('premiumBar.total')),
      h(
        Amount,
        h('span', price(quote?.totalPremium, 2, isLoading || !quote)),
        quote && h(Refresh, button, { 'aria-label': refresh }, icon(RotateCw), h('span', refresh)),
      ),
    ),
    h(MainButton, button, t('premiumBar.insure')),
    h(SmallPrint, t('premiumBar.promise')),
  );
}
