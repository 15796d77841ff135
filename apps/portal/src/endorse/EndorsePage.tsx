import { listEndorsementsOf } from '@baodan/api-client';
import { Loaded, Note, PageTitle, Row, useCall } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { usePolicyInAddress } from '../policy/use-policy-in-address';
import { endorsementPath, policyPath } from '../records/paths';
import { RecordsPage } from '../records/RecordsPage';
import { isRunning } from '../records/Status';
import { ChangeForm } from './ChangeForm';
import { useText } from './texts';

function OpenEndorsement({ policyNo }: { policyNo: string }) {
  const t = useText();
  const open = useCall(listEndorsementsOf, { policyNo }).value?.find(
    ({ status }) => status === 'unpaid',
  );
  return (
    open && (
      <Note $tone="warn" role="status">
        {t('open')} <Link to={endorsementPath(open.policyId)}>{t('seeOpen')}</Link>
      </Note>
    )
  );
}

/** Changes who is on the policy in the address. With none, the policies to choose from. */
export function EndorsePage() {
  const t = useText();
  const answer = usePolicyInAddress();
  if (!answer) return <RecordsPage kind="policies" title="choosePolicy" />;
  const { policyNo } = answer.value ?? {};
  return (
    <>
      <Row>
        <PageTitle>{t('title')}</PageTitle>
        {policyNo && <Link to={policyPath(policyNo)}>{t('policy', { policyNo })}</Link>}
      </Row>
      {policyNo && <OpenEndorsement policyNo={policyNo} />}
      <Loaded answer={answer}>
        {(policy) =>
          policy.isEndorsable && isRunning(policy.state) ? (
            <ChangeForm key={policyNo} policy={policy} />
          ) : (
            <Note $tone="warn">{t('notEndorsable')}</Note>
          )
        }
      </Loaded>
    </>
  );
}
