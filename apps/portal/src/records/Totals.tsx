import type { RecordKind } from '@baodan/api-client';
import type { RecordTotals } from '@baodan/api-client/internal/office';
import { Button } from '@baodan/ui';
import { formatAmount, NARROW, Row, Small, space, token } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { yuan } from '../shell/format';
import { useText } from './texts';

const Figures = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: ${space(2)} ${space(10)};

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
  totals: RecordTotals;
  onAddAll: () => void;
}

/** What all of a list's pages come to. */
export function Totals({ kind, totals: { count, sums }, onAddAll }: TotalsProps) {
  const t = useText();
  const counted = formatAmount(count, 0);
  if (!sums)
    return (
      <Row>
        <b>{t('moreThan', { counted })}</b>
        <Button look="link" onClick={onAddAll}>
          {t('addAll')}
        </Button>
      </Row>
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
