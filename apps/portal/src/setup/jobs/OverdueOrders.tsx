import {
  issueOverdueOrder,
  listOverdueOrders,
  refundOverdueOrder,
  type OverdueOrder,
} from '@baodan/api-client/internal/office';
import { TextField } from '@baodan/ui';
import { Loaded, Row, Soft, useRequest, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Link } from 'react-router';
import { endorsementPath, orderPath } from '../../records/paths';
import { ConfirmButton } from '../../shell/ConfirmButton';
import { formatMoment, yuan } from '../../shell/format';
import { showToast } from '../../shell/messages';
import { Pager } from '../../shell/Pager';
import { Table, Whole, withDetail } from '../../shell/Table';
import { usePageInAddress } from '../../shell/use-page-in-address';
import { useText } from './texts';

function Actions({ order, reload }: { order: OverdueOrder; reload: () => void }) {
  const [t, api] = [useText(), useServer()];
  const { policyId, orderNo, holderName } = order;
  const [policyNo, setPolicyNo] = useState('');
  const done = (text: string) => () => {
    showToast({ tone: 'good', text });
    reload();
  };
  return (
    <Row>
      <ConfirmButton
        label={t('issue')}
        work={() => api(issueOverdueOrder, { policyId, policyNo }).then(done(t('issued')))}
      >
        <p>{t('issueLead', { orderNo, holderName })}</p>
        {!order.isEndorsement && (
          <TextField label={t('policyNo')} maxLength={64} value={policyNo} onChange={setPolicyNo} />
        )}
      </ConfirmButton>
      <ConfirmButton
        label={t('refund')}
        work={() => api(refundOverdueOrder, { policyId }).then(done(t('refunded')))}
      >
        {t('refundLead', { orderNo, holderName, amount: yuan(order.totalPremium) })}
      </ConfirmButton>
    </Row>
  );
}

export function OverdueOrders() {
  const [t, paging] = [useText(), usePageInAddress('orders')];
  const answer = useRequest(listOverdueOrders, { page: paging.page });
  const nameOf = ({ policyId, orderNo, productName, isEndorsement }: OverdueOrder) =>
    withDetail(
      <Link to={(isEndorsement ? endorsementPath : orderPath)(policyId)}>{orderNo}</Link>,
      isEndorsement ? `${productName} · ${t('endorsement')}` : productName,
    );
  return (
    <Loaded answer={answer}>
      {({ items, hasMore, total }) =>
        total === 0 ? (
          <Soft role="status">{t('noOverdue')}</Soft>
        ) : (
          <>
            <Soft>{t('overdueLead')}</Soft>
            <Table
              label={t('overdue')}
              rows={items}
              columns={[
                [t('order'), nameOf],
                [t('holder'), ({ holderName }) => holderName],
                [t('paidAt'), ({ paidAt }) => <Whole>{formatMoment(paidAt)}</Whole>],
                [t('premium'), ({ totalPremium }) => <Whole>{yuan(totalPremium)}</Whole>],
                [
                  t('action'),
                  (order) => (
                    <Actions key={order.policyId} order={order} reload={answer.askAgain} />
                  ),
                ],
              ]}
            />
            <Pager {...paging} hasMore={hasMore} />
          </>
        )
      }
    </Loaded>
  );
}
