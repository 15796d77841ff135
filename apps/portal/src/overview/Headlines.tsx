import type { Overview } from '@baodan/api-client/internal/office';
import { Card, Icon, NARROW, Small, space, token } from '@baodan/ui/internal/shell';
import { TrendingDown, TrendingUp } from 'lucide';
import { styled } from 'styled-components';
import { yuan } from '../shell/format';
import { changeOf, percent, whole } from './numbers';
import { useText } from './texts';

const Tiles = styled.dl`
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: ${space(4)};
  margin: 0;

  @media (max-width: 900px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: ${space(3)};
  }

  @media (max-width: 359px) {
    grid-template-columns: minmax(0, 1fr);
  }

  dd {
    margin: 0;
  }

  [data-trend='good'] {
    color: ${token.good};
  }

  [data-trend='bad'] {
    color: ${token.warn};
  }
`;

const Figure = styled.dd`
  font-size: ${token.fontSizeDisplay};
  font-weight: 700;
  line-height: 1.3;
  overflow-wrap: anywhere;

  ${NARROW} {
    font-size: ${token.fontSizeTitle};
  }
`;

const NAMES = ['netPremium', 'policies', 'commission', 'refunds'] as const;

type HeadlinesProps = Pick<Overview, 'figures' | 'before'> & {
  /** The premium is also of channels whose commission is not shown. */
  hasOthersSales: boolean;
};

export function Headlines({ figures, before, hasOthersSales }: HeadlinesProps) {
  const t = useText();
  const { netPremium, refunds, payout } = figures;
  const taken = netPremium + refunds;
  const notes: Partial<Record<(typeof NAMES)[number], string | false>> = {
    commission:
      payout === undefined
        ? hasOthersSales && t('ownSalesOnly')
        : t('ofWhichPayout', { amount: yuan(payout) }),
    refunds: taken > 0 && t('shareOfPremium', { percent: percent(refunds / taken) }),
  };
  return (
    <Tiles>
      {NAMES.map((name) => {
        const write = name === 'policies' ? whole : yuan;
        const { kind, share } = changeOf(figures[name], before[name]);
        const hasMoved = kind === 'up' || kind === 'down';
        const trend = (kind === 'up') === (name === 'refunds') ? 'bad' : 'good';
        return (
          <Card key={name} $gap={1}>
            <Small as="dt">{t(name)}</Small>
            <Figure>{write(figures[name])}</Figure>
            <Small as="dd" data-trend={hasMoved ? trend : undefined}>
              {hasMoved && <Icon of={kind === 'up' ? TrendingUp : TrendingDown} />}{' '}
              {t(kind, { percent: percent(share), value: write(before[name]) })}
            </Small>
            {notes[name] && <Small as="dd">{notes[name]}</Small>}
          </Card>
        );
      })}
    </Tiles>
  );
}
