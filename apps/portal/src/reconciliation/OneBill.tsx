import {
  fetchBill,
  getBill,
  type BillDetails,
  type BillKey,
} from '@baodan/api-client/internal/office';
import {
  Card,
  Loaded,
  Note,
  Row,
  Small,
  Soft,
  Title,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Link } from 'react-router';
import { ActionButton } from '../shell/ActionButton';
import { formatMoment, yuan } from '../shell/format';
import { Pager } from '../shell/Pager';
import { Table } from '../shell/Table';
import { usePageInAddress } from '../shell/use-page-in-address';
import { monthPath } from './address';
import { Differences } from './Differences';
import { orderLink, References } from './Entry';
import { UploadBill } from './GetBill';
import { Result } from './Result';
import { useText } from './texts';
import { Totals } from './Totals';

function Summary({ details: { bill, ours }, onHad }: { details: BillDetails; onHad: () => void }) {
  const [t, api] = [useText(), useServer()];
  const { gateway, day, source, takenAt } = bill;
  return (
    <Card>
      <Row>
        <Title>
          {day} {t(gateway)}
        </Title>
        <Result bill={bill} />
      </Row>
      {bill.trouble && (
        <Note $tone="danger" role="alert">
          {bill.trouble}
        </Note>
      )}
      {bill.isProvisional && <Note $tone="warn">{t('provisional')}</Note>}
      {source && takenAt ? (
        <>
          <Totals totals={bill} ours={ours} />
          <Small role="status">{t(source, { at: formatMoment(takenAt) })}</Small>
        </>
      ) : (
        <Soft>{t('notYet')}</Soft>
      )}
      <Row>
        <ActionButton work={() => api(fetchBill, { gateway, day }).then(onHad)}>
          {t(source ? 'fetchAgain' : 'fetchNow')}
        </ActionButton>
        <UploadBill bill={{ gateway, day }} onHad={onHad} />
      </Row>
    </Card>
  );
}

function Lines({ lines: { items, hasMore } }: Pick<BillDetails, 'lines'>) {
  const [t, paging] = [useText(), usePageInAddress()];
  return (
    <Card>
      <Title>{t('lines')}</Title>
      {items.length === 0 && paging.page === 1 ? (
        <Soft>{t('noLines')}</Soft>
      ) : (
        <Table
          label={t('lines')}
          rows={items}
          columns={[
            [
              t('entry'),
              (line) => (
                <>
                  {t(line.refundId ? 'refund' : 'payment')}
                  <References {...line} />
                </>
              ),
            ],
            [t('order'), orderLink],
            [t('amount'), ({ refundId, amount }) => yuan(refundId ? -amount : amount)],
            [t('fees'), ({ fee }) => yuan(fee)],
          ]}
        />
      )}
      <Pager {...paging} hasMore={hasMore} />
    </Card>
  );
}

export function OneBill({ bill }: { bill: BillKey }) {
  const t = useText();
  const answer = useRequest(getBill, { ...bill, page: usePageInAddress().page });
  const [tries, setTries] = useState(0);
  function onHad() {
    answer.askAgain();
    setTries(tries + 1);
  }
  return (
    <>
      <p>
        <Link to={monthPath(bill.day)}>{t('allDays')}</Link>
      </p>
      <Loaded answer={answer}>
        {(details) => (
          <>
            <Summary {...{ details, onHad }} />
            {(details.bill.source ?? details.bill.trouble) && (
              <Card>
                <Title>{t('differences')}</Title>
                <Differences key={tries} bill={bill} onClosed={answer.askAgain} />
              </Card>
            )}
            {details.bill.source && <Lines lines={details.lines} />}
          </>
        )}
      </Loaded>
    </>
  );
}
