import type { CommissionRate, RateBook } from '@baodan/api-client/internal/office';
import { Soft } from '@baodan/ui/internal/shell';
import { ConfirmButton } from '../shell/ConfirmButton';
import { Table, withDetail } from '../shell/Table';
import { useText } from './texts';

interface RateTableProps extends Pick<RateBook, 'rates' | 'products'> {
  /** Without it, the rates are only shown. */
  onRemove?: (rateId: number) => Promise<unknown>;
}

export function RateTable({ rates, products, onRemove }: RateTableProps) {
  const t = useText();
  const productOf = ({ productCode }: CommissionRate) =>
    products.find(({ code }) => code === productCode);
  const nameOf = (rate: CommissionRate) =>
    productOf(rate)?.name ?? rate.productCode ?? t('anyProduct');
  const planOf = (rate: CommissionRate) =>
    productOf(rate)?.plans.find(({ code }) => code === rate.planCode)?.name ??
    rate.planCode ??
    t('anyPlan');
  const daysOf = ({ firstDay = '', lastDay = '' }: CommissionRate) =>
    t(firstDay ? (lastDay ? 'between' : 'from') : lastDay ? 'until' : 'always', {
      firstDay,
      lastDay,
    });
  if (rates.length === 0) return <Soft role="status">{t('none')}</Soft>;
  const isBrokers = rates[0]?.earner === 'broker';
  return (
    <Table
      label={t('rates')}
      rows={rates}
      columns={[
        [
          t('product'),
          (rate) => withDetail(nameOf(rate), isBrokers && productOf(rate)?.insurerName),
        ],
        isBrokers && [t('plan'), planOf],
        [t('days'), daysOf],
        [t('percent'), ({ percent }) => `${percent}%`],
        onRemove !== undefined && [
          t('action'),
          (rate) => (
            <ConfirmButton
              key={rate.rateId}
              look="link"
              label={t('remove')}
              work={() => onRemove(rate.rateId)}
            >
              {t('removeLead', { product: nameOf(rate), percent: rate.percent })}
            </ConfirmButton>
          ),
        ],
      ]}
    />
  );
}
