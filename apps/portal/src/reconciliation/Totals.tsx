import type { BillDetails, BillTotals } from '@baodan/api-client/internal/office';
import { Small, space, token } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { yuan } from '../shell/format';
import { useText } from './texts';

const Figures = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
  gap: ${space(3)};

  dt {
    color: ${token.inkSoft};
    font-size: ${token.fontSizeSmall};
  }

  dd {
    font-size: ${token.fontSizeTitle};
    font-weight: 700;
  }
`;

export function Totals({ totals, ours }: { totals: BillTotals; ours?: BillDetails['ours'] }) {
  const t = useText();
  const counts = { takings: totals.paymentCount, refunds: totals.refundCount };
  return (
    <Figures>
      {(['takings', 'refunds', 'fees', 'net'] as const).map((name) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd>
            {yuan(totals[name])}
            {(name === 'takings' || name === 'refunds') && (
              <>
                <Small>{t('lineCount', { lines: counts[name] })}</Small>
                {ours && <Small>{t('weBooked', { amount: yuan(ours[name]) })}</Small>}
              </>
            )}
          </dd>
        </div>
      ))}
    </Figures>
  );
}
