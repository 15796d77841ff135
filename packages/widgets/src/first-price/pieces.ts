import { formatAmount, type IconNode } from '@baodan/ui/internal/plain';
import { Figure, Icon, SmallSpan } from './common.baked';
import { h } from './dom';

export const icon = (shapes: IconNode) =>
  h(
    Icon,
    { viewBox: '0 0 24 24', 'aria-hidden': true },
    shapes.map(([tag, attributes]) => h(tag, attributes)),
  );

export const price = (yuan: number | undefined, decimals?: number, isStale?: boolean) =>
  h(
    Figure,
    { 'data-stale': isStale ?? yuan === undefined },
    h('span', '¥'),
    yuan === undefined ? ' —' : formatAmount(yuan, decimals),
  );

export const aside = (words: string) => h(SmallSpan, words);

export const stateOf = (isChecked: boolean) => ({
  'data-state': isChecked ? 'checked' : 'unchecked',
});
