import { listStatementLines, type StatementKey } from '@baodan/api-client/internal/office';
import { Card, Loaded, Title, useRequest } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { orderPath } from '../records/paths';
import { formatMoment, yuan } from '../shell/format';
import { Pager } from '../shell/Pager';
import { Table, Whole, withDetail } from '../shell/Table';
import { usePageInAddress } from '../shell/use-page-in-address';
import { useText } from './texts';

export function StatementLines({ month, party }: StatementKey) {
  const [t, paging] = [useText(), usePageInAddress()];
  const answer = useRequest(listStatementLines, { month, party, page: paging.page });
  const rateOf = (percent: number | null) =>
    percent === null ? t('noRate') : `${Number(percent.toFixed(2))}%`;
  return (
    <Card aria-busy={answer.loading}>
      <Title>{t('lines')}</Title>
      <Loaded answer={answer}>
        {({ items, hasMore }) => (
          <>
            <Table
              label={t('lines')}
              rows={items}
              columns={[
                [
                  t('order'),
                  ({ orderId, orderNo, productName }) =>
                    withDetail(<Link to={orderPath(orderId)}>{orderNo}</Link>, productName),
                ],
                [t('kind'), ({ kind }) => t(kind)],
                [t('when'), ({ at }) => <Whole>{formatMoment(at)}</Whole>],
                items.some(({ reference }) => reference) && [
                  t('partnersReference'),
                  ({ reference }) => reference,
                ],
                items.some(({ staffNo }) => staffNo) && [t('staffNo'), ({ staffNo }) => staffNo],
                [t('premium'), ({ premium }) => yuan(premium)],
                [
                  t('commission'),
                  ({ commission, percent }) => withDetail(yuan(commission), rateOf(percent)),
                ],
              ]}
            />
            <Pager {...paging} hasMore={hasMore} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
