import type { ContentOf, getStatement } from '@baodan/api-client';
import { Price, Small, Spread, Title } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { RecordLink } from '../records/RecordLink';
import { orderPath } from '../records/paths';
import { formatMoment, yuan } from '../shell/format';
import { Pager } from '../shell/Pager';
import { Table, Whole } from '../shell/Table';
import { usePageInAddress } from '../shell/use-page-in-address';
import { useText } from './texts';

export function Available({ balance }: { balance: number }) {
  const t = useText();
  return (
    <>
      <Spread>
        <Title>{t('available')}</Title>
        <Price yuan={balance} />
      </Spread>
      <Small>{t('topUp')}</Small>
    </>
  );
}

export function Statement({ items, hasMore }: ContentOf<typeof getStatement>) {
  const [t, paging] = [useText(), usePageInAddress()];
  return (
    <>
      <Title>{t('statement')}</Title>
      <Table
        label={t('statement')}
        rows={items}
        columns={[
          [t('when'), ({ at }) => <Whole>{formatMoment(at)}</Whole>],
          [
            t('cause'),
            ({ cause, policyId }) =>
              policyId ? <Link to={orderPath(policyId)}>{t(cause)}</Link> : t(cause),
          ],
          [t('policy'), (entry) => entry.orderNo && <RecordLink {...entry} />],
          [t('amount'), ({ amount }) => <Whole>{yuan(amount)}</Whole>],
        ]}
      />
      <Pager {...paging} hasMore={hasMore} />
    </>
  );
}
