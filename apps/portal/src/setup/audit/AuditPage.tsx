import { searchAuditLog, type AuditEntry } from '@baodan/api-client/internal/office';
import { Card, Loaded, Small, Soft, StatusTag, useRequest } from '@baodan/ui/internal/shell';
import { Link, useSearchParams } from 'react-router';
import { orderPath } from '../../records/paths';
import { formatMoment } from '../../shell/format';
import { Pager } from '../../shell/Pager';
import { Table, Whole, withDetail } from '../../shell/Table';
import { usePageInAddress } from '../../shell/use-page-in-address';
import { Breaking } from '../parts/Breaking';
import { Heading } from '../parts/Heading';
import { AuditFilters, FIELDS, OUTCOMES, type Typed } from './AuditFilters';
import { useText } from './texts';

const TONES = { done: 'good', refused: 'warn', failed: 'danger' } as const;

const subjectOf = ({ subject, policyId }: AuditEntry) => (
  <Breaking>{policyId ? <Link to={orderPath(policyId)}>{subject}</Link> : subject}</Breaking>
);

function Values({ values, subject, reason }: AuditEntry) {
  const t = useText();
  // The first that is the subject stands in the column before.
  const first = values.find(({ value, was }) => value === subject && was === undefined);
  const lines = values
    .filter((one) => one !== first)
    .map(({ label, value, was }, at) => (
      <Breaking as="div" key={at}>
        <Soft as="span">
          {label}
          {t('colon')}
        </Soft>
        {was !== undefined && (
          <>
            <del>{was || t('empty')}</del> →{' '}
          </>
        )}
        {value || t('empty')}
      </Breaking>
    ));
  return (
    <>
      {lines}
      {reason && (
        <Small>
          <Breaking>{reason}</Breaking>
        </Small>
      )}
    </>
  );
}

export function AuditPage() {
  const [t, [query, setQuery], paging] = [useText(), useSearchParams(), usePageInAddress()];
  const filter = Object.fromEntries(
    FIELDS.map((field) => [field, query.get(field) ?? '']),
  ) as Typed;
  const outcome = OUTCOMES.find((one) => one === filter.outcome);
  const answer = useRequest(searchAuditLog, { ...filter, outcome, page: paging.page });
  function find(wanted: Partial<Typed>) {
    setQuery(Object.entries(wanted).filter(([, value]) => value));
    answer.askAgain();
  }
  return (
    <>
      <Heading title={t('title')} lead={t('lead')} />
      <Card>
        <AuditFilters filter={filter} onFind={find} />
      </Card>
      <Card>
        <Loaded answer={answer}>
          {({ items, hasMore }) => (
            <>
              <Table
                label={t('title')}
                rows={items}
                columns={[
                  [t('action'), (entry) => withDetail(entry.action, subjectOf(entry))],
                  [t('when'), ({ at }) => <Whole>{formatMoment(at)}</Whole>],
                  [
                    t('actor'),
                    ({ actor, role, address }) =>
                      withDetail(
                        actor || t('unknown'),
                        <>
                          {role && (
                            <>
                              <Whole>{t(role)}</Whole>
                              <br />
                            </>
                          )}
                          <Whole>{address}</Whole>
                        </>,
                      ),
                  ],
                  [
                    t('outcome'),
                    (entry) => (
                      <StatusTag $tone={TONES[entry.outcome]}>{t(entry.outcome)}</StatusTag>
                    ),
                  ],
                  [t('values'), (entry) => <Values {...entry} />],
                ]}
              />
              <Pager {...paging} hasMore={hasMore} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
