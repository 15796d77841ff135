import { getOrderDetails, getRefunds, listEndorsementsOf, type Policy } from '@baodan/api-client';
import {
  Card,
  Loaded,
  PageTitle,
  Row,
  StatusTag,
  Title,
  useRequest,
} from '@baodan/ui/internal/shell';
import { traitsOf } from '@baodan/validators';
import { Navigate } from 'react-router';
import { Facts } from '../order/Facts';
import { History } from '../order/History';
import { RecordTable } from '../records/RecordTable';
import { Status } from '../records/Status';
import { Column } from '../shell/Column';
import { formatMoment, yuan } from '../shell/format';
import { Table, Whole } from '../shell/Table';
import { Members } from './Members';
import { Servicing } from './Servicing';
import { useText } from './texts';
import { usePolicyInAddress } from './use-policy-in-address';

function Details({ policy, onChange }: { policy: Policy; onChange: () => void }) {
  const t = useText();
  const { policyNo, policyId, endDate } = policy;
  const order = useRequest(getOrderDetails, { policyId, policyNo });
  const endorsements = useRequest(listEndorsementsOf, { policyNo }).value ?? [];
  const money = useRequest(getRefunds, { policyNo });
  const refunds = money.value?.refunds ?? [];
  function refresh() {
    for (const askAgain of [onChange, order.askAgain, money.askAgain]) askAgain();
  }
  return (
    <>
      <Card>
        <Loaded answer={order}>{(found) => <Facts order={found} policy={policy} />}</Loaded>
        <Servicing policy={policy} onChange={refresh} />
      </Card>
      {!traitsOf(policy.family).insuresPremises && (
        <Card>
          <Title>{t('members')}</Title>
          <Members key={[policy.state, endDate, policy.version].join()} policyNo={policyNo} />
        </Card>
      )}
      {endorsements.length > 0 && (
        <Card>
          <Title>{t('endorsements')}</Title>
          <RecordTable kind="endorsements" records={endorsements} />
        </Card>
      )}
      {refunds.length > 0 && (
        <Card>
          <Title>{t('refunds')}</Title>
          <Table
            label={t('refunds')}
            rows={refunds}
            columns={[
              [t('when'), ({ createdAt }) => <Whole>{formatMoment(createdAt)}</Whole>],
              [t('amount'), ({ amount }) => yuan(amount)],
              [
                t('state'),
                ({ status }) => (
                  <StatusTag $tone={status === 'refunded' ? 'good' : 'warn'}>{t(status)}</StatusTag>
                ),
              ],
            ]}
          />
        </Card>
      )}
      {order.value && <History history={order.value.history} />}
    </>
  );
}

export function PolicyPage() {
  const t = useText();
  const answer = usePolicyInAddress();
  if (!answer) return <Navigate replace to="/policyManage" />;
  return (
    <Column $width={920}>
      <Row>
        <PageTitle>{t('title')}</PageTitle>
        {answer.value && <Status status={answer.value.state} />}
      </Row>
      <Loaded answer={answer}>
        {(policy) => <Details key={policy.policyNo} policy={policy} onChange={answer.askAgain} />}
      </Loaded>
    </Column>
  );
}
