import type { BillDetails, BillTotals } from '@baodan/api-client/internal/office';
import { Small } from '@baodan/ui/internal/shell';
import { Amounts } from '../shell/Amounts';
import { yuan } from '../shell/format';
import { useText } from './texts';

export function Totals({ totals, ours }: { totals: BillTotals; ours?: BillDetails['ours'] }) {
  const t = useText();
  const counts = { takings: totals.paymentCount, refunds: totals.refundCount };
  return (
    <Amounts>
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
    </Amounts>
  );
}
