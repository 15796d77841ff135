import {
  closeDifference,
  listDifferences,
  type BillKey,
  type Difference,
} from '@baodan/api-client/internal/office';
import { TextField } from '@baodan/ui';
import { Loaded, Small, Soft, StatusTag, useRequest, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { ConfirmButton } from '../shell/ConfirmButton';
import { formatMoment, yuan } from '../shell/format';
import { Pager } from '../shell/Pager';
import { Table, Whole, withDetail } from '../shell/Table';
import { billPath } from './address';
import { orderLink, References } from './Entry';
import { useText } from './texts';

const Remark = styled.p`
  max-width: 20em;
  overflow-wrap: anywhere;
`;

function What({ difference }: { difference: Difference }) {
  const t = useText();
  const { kind, refundId, trouble } = difference;
  if (kind === 'no-bill') return withDetail(t(kind), trouble);
  return (
    <>
      {t(refundId ? 'refund' : 'payment')} · {t(kind === 'amount' ? 'otherAmount' : kind)}
      <References {...difference} />
    </>
  );
}

function Close({ difference, onClosed }: { difference: Difference; onClosed: () => void }) {
  const [t, api] = [useText(), useServer()];
  const [note, setNote] = useState('');
  const { differenceId } = difference;
  return (
    <ConfirmButton
      look="link"
      label={t('close')}
      work={() => api(closeDifference, { differenceId, note }).then(onClosed)}
    >
      <div>
        <What difference={difference} />
      </div>
      <TextField
        label={t('note')}
        hint={t('noteHint')}
        maxLength={500}
        value={note}
        onChange={setNote}
      />
    </ConfirmButton>
  );
}

function Handling({ difference, onClosed }: Parameters<typeof Close>[0]) {
  const t = useText();
  const { state, kind, note, closedBy, closedAt } = difference;
  if (state === 'open') return <Close {...{ difference, onClosed }} />;
  if (state === 'waiting')
    return withDetail(
      <StatusTag $tone="warn">{t(state)}</StatusTag>,
      t(kind === 'only-ours' ? 'waitsForBill' : 'waitsForRefund'),
    );
  return (
    <>
      <StatusTag $tone={state === 'mended' ? 'good' : 'plain'}>{t(state)}</StatusTag>
      {note && <Remark>{note}</Remark>}
      <Small>{[closedBy, closedAt && formatMoment(closedAt)].filter(Boolean).join(' · ')}</Small>
    </>
  );
}

const amount = (value: number | undefined) => value !== undefined && yuan(value);

interface DifferencesProps {
  /** All of this bill's. Without it, the open ones of every bill. */
  bill?: BillKey;
  onClosed: () => void;
}

export function Differences({ bill, onClosed }: DifferencesProps) {
  const t = useText();
  const [page, setPage] = useState(1);
  const answer = useRequest(listDifferences, { ...bill, page });
  function afterClosing() {
    if (page > 1 && answer.value?.items.length === 1 && !bill) setPage(page - 1);
    answer.askAgain();
    onClosed();
  }
  return (
    <Loaded answer={answer}>
      {({ items, hasMore }) => (
        <>
          {items.length === 0 ? (
            <Soft role="status">{t('noneOpen')}</Soft>
          ) : (
            <Table
              label={t(bill ? 'differences' : 'openDifferences')}
              rows={items}
              columns={[
                [t('difference'), (difference) => <What difference={difference} />],
                !bill && [
                  t('bill'),
                  (row) =>
                    withDetail(
                      <Link to={billPath(row)}>
                        <Whole>{row.day}</Whole>
                      </Link>,
                      t(row.gateway),
                    ),
                ],
                [t('order'), orderLink],
                [t('theirs'), ({ theirs }) => amount(theirs)],
                [t('ours'), ({ ours }) => amount(ours)],
                [
                  t('state'),
                  (row) => (
                    <Handling key={row.differenceId} difference={row} onClosed={afterClosing} />
                  ),
                ],
              ]}
            />
          )}
          <Pager {...{ page, hasMore }} onTurn={setPage} />
        </>
      )}
    </Loaded>
  );
}
