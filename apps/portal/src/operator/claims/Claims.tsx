import { listClaimQueue } from '@baodan/api-client';
import { SelectField, TextField } from '@baodan/ui';
import { ClaimTag, FieldGrid, Loaded, useClaimText, useRequest } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatMoment } from '../../shell/format';
import { option } from '../../shell/options';
import { Pager } from '../../shell/Pager';
import { Table, Whole, withDetail } from '../../shell/Table';
import type { TabProps } from '../tab';
import { ClaimDesk } from './ClaimDesk';
import { RecordClaim } from './RecordClaim';
import { STATUSES, statusIn } from './statuses';
import { useText } from './texts';

interface Filter {
  status: string;
  /** Not in the address, since it may be an ID number. */
  search: string;
  page: number;
}

function Queue({
  filter,
  onFilter,
  onDone,
}: {
  filter: Filter;
  onFilter: (filter: Filter) => void;
  onDone: () => void;
}) {
  const [t, claim] = [useText(), useClaimText()];
  const { status, search, page } = filter;
  const answer = useRequest(listClaimQueue, { status: statusIn(status), search, page });
  const narrow = (changes: Partial<Filter>) => onFilter({ ...filter, page: 1, ...changes });
  function onRecorded(policyNo: string) {
    narrow({ search: policyNo });
    answer.askAgain();
    onDone();
  }
  return (
    <>
      <FieldGrid>
        <SelectField
          label={t('show')}
          options={[
            option('waiting', t('waiting')),
            ...STATUSES.map((one) => option(one, claim(one))),
          ]}
          value={status}
          onChange={(chosen) => narrow({ status: chosen, search: '' })}
        />
        <TextField
          type="search"
          label={t('search')}
          value={search}
          onChange={(typed) => narrow({ search: typed })}
        />
      </FieldGrid>
      <Loaded answer={answer}>
        {({ items, hasMore }) => (
          <>
            <Table
              label={claim('claims')}
              rows={items}
              columns={[
                [
                  t('claimNo'),
                  ({ claimNo, policyNo }) =>
                    withDetail(
                      <Link to={`?tab=claims&claim=${claimNo}`}>{claimNo}</Link>,
                      policyNo,
                    ),
                ],
                [t('state'), (row) => <ClaimTag status={row.status} />],
                [
                  claim('person'),
                  ({ name, benefit }) => withDetail(name ?? claim('wholePolicy'), benefit),
                ],
                [claim('date'), ({ date }) => <Whole>{date}</Whole>],
                [t('reportedAt'), ({ reportedAt }) => <Whole>{formatMoment(reportedAt)}</Whole>],
              ]}
            />
            <Pager {...{ page, hasMore }} onTurn={(to) => narrow({ page: to })} />
          </>
        )}
      </Loaded>
      <RecordClaim onRecorded={onRecorded} />
    </>
  );
}

export function Claims({ onDone }: TabProps) {
  const [query] = useSearchParams();
  const [filter, onFilter] = useState<Filter>({ status: 'waiting', search: '', page: 1 });
  const claimNo = query.get('claim');
  return claimNo ? (
    <ClaimDesk key={claimNo} {...{ claimNo, onDone }} />
  ) : (
    <Queue {...{ filter, onFilter, onDone }} />
  );
}
