import {
  listFailingJobs,
  retryFailingJobs,
  type ListedJob,
} from '@baodan/api-client/internal/office';
import { Loaded, Row, Soft, StatusTag, useRequest, useServer } from '@baodan/ui/internal/shell';
import { Link } from 'react-router';
import { orderPath } from '../../records/paths';
import { ActionButton } from '../../shell/ActionButton';
import { showToast } from '../../shell/messages';
import { Pager } from '../../shell/Pager';
import { Table, withDetail } from '../../shell/Table';
import { usePageInAddress } from '../../shell/use-page-in-address';
import { Breaking } from '../parts/Breaking';
import { useText } from './texts';

export function FailingJobs() {
  const [t, api, paging] = [useText(), useServer(), usePageInAddress()];
  const answer = useRequest(listFailingJobs, { page: paging.page });
  async function retry(jobId: string) {
    const count = await api(retryFailingJobs, { jobId });
    showToast({ tone: 'good', text: t('retried', { count }) });
    answer.askAgain();
  }
  // A job with no words here goes by its own name.
  const nameOf = ({ name, subject, policyId }: ListedJob) =>
    withDetail(
      t(name as Parameters<typeof t>[0]),
      policyId ? (
        <Link to={orderPath(policyId)}>{t('order')}</Link>
      ) : (
        <Breaking>{subject}</Breaking>
      ),
    );
  return (
    <Loaded answer={answer}>
      {({ items, hasMore, total }) =>
        total === 0 ? (
          <Soft role="status">{t('noJobs')}</Soft>
        ) : (
          <>
            <Soft>{t('jobsLead')}</Soft>
            <Table
              label={t('jobs')}
              rows={items}
              columns={[
                [t('job'), nameOf],
                [
                  t('state'),
                  ({ hasGivenUp, tries }) =>
                    withDetail(
                      <StatusTag $tone={hasGivenUp ? 'danger' : 'warn'}>
                        {t(hasGivenUp ? 'gaveUp' : 'willTry')}
                      </StatusTag>,
                      t('tries', { tries }),
                    ),
                ],
                [t('reason'), ({ reason }) => <Breaking>{reason}</Breaking>],
                [
                  t('action'),
                  ({ jobId }) => (
                    <ActionButton key={jobId} work={() => retry(jobId)}>
                      {t('retry')}
                    </ActionButton>
                  ),
                ],
              ]}
            />
            <Pager {...paging} hasMore={hasMore} />
            {total > 1 && (
              <Row>
                <ActionButton work={() => retry('all')}>
                  {t('retryAll')} ({total})
                </ActionButton>
              </Row>
            )}
          </>
        )
      }
    </Loaded>
  );
}
