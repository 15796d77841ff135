import type { RecordKind } from '@baodan/api-client';
import type { RecordTotals } from '@baodan/api-client/internal/office';
import { Button } from '@baodan/ui';
import {
  formatAmount,
  NARROW,
  Row,
  Small,
  Soft,
  space,
  Spinner,
  token,
  type Answer,
} from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { yuan } from '../shell/format';
import { useText } from './texts';

const Figures = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: ${space(2)} ${space(10)};
  min-height: 44px;

  dd {
    font-size: ${token.fontSizeTitle};
    font-weight: 700;
  }

  ${NARROW} {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: ${space(3)};
  }
`;

interface TotalsProps {
  kind: RecordKind;
  answer: Pick<Answer<RecordTotals>, 'value' | 'loading' | 'askAgain'>;
  onAddAll: () => void;
}

/** As tall whatever it says, so that the list under it stays put. */
const Line = styled(Row)`
  min-height: 44px;
`;

/** What all of a list's pages come to. */
export function Totals({ kind, answer: { value, loading, askAgain }, onAddAll }: TotalsProps) {
  const t = useText();
  if (loading)
    return (
      <Line>
        <Soft>
          <Spinner /> {t('adding')}
        </Soft>
      </Line>
    );
  if (!value)
    return (
      <Line>
        <Soft>{t('noTotals')}</Soft>
        <Button look="link" onClick={askAgain}>
          {t('addAgain')}
        </Button>
      </Line>
    );
  const { count, sums } = value;
  const counted = formatAmount(count, 0);
  if (!sums)
    return (
      <Line>
        <b>{t('moreThan', { counted })}</b>
        <Button look="link" onClick={onAddAll}>
          {t('addAll')}
        </Button>
      </Line>
    );
  const amounts =
    kind === 'quotations'
      ? [[t('quoted'), yuan(sums.premium)]]
      : [
          [t('paid'), yuan(sums.premium)],
          [t('refunds'), yuan(sums.refunds)],
          [t('net'), yuan(sums.net)],
        ];
  return (
    <div role="group" aria-label={t('totals')}>
      <Figures>
        {[[t('count'), counted], ...amounts].map(([name, figure]) => (
          <div key={name}>
            <Small as="dt">{name}</Small>
            <dd>{figure}</dd>
          </div>
        ))}
      </Figures>
    </div>
  );
}
