import { listBills, type BillDay } from '@baodan/api-client/internal/office';
import { SelectField } from '@baodan/ui';
import {
  Card,
  FieldGrid,
  Loaded,
  Note,
  Row,
  Section,
  Small,
  Soft,
  Title,
  useRequest,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { yuan } from '../shell/format';
import { option } from '../shell/options';
import { Table, Whole } from '../shell/Table';
import { billPath, monthPath, monthsUpTo } from './address';
import { Differences } from './Differences';
import { FetchBill, UploadBill } from './GetBill';
import { Result } from './Result';
import { useText } from './texts';
import { Totals } from './Totals';

function Days({ days }: { days: BillDay[] }) {
  const t = useText();
  if (days.length === 0) return <Soft role="status">{t('noDays')}</Soft>;
  const figures = (['takings', 'refunds', 'fees', 'net'] as const).map(
    (name): [string, (bill: BillDay) => string | false] => [
      t(name),
      (bill) => bill.parts.length > 0 && yuan(bill[name]),
    ],
  );
  return (
    <Table
      label={t('days')}
      rows={days}
      columns={[
        [
          t('bill'),
          (bill) => (
            <Link to={billPath(bill)}>
              <Whole>
                {bill.day} {t(bill.gateway)}
              </Whole>
            </Link>
          ),
        ],
        ...figures,
        [t('result'), (bill) => <Result bill={bill} />],
      ]}
    />
  );
}

export function MonthOfBills({ month: asked }: { month?: string | undefined }) {
  const [t, navigate] = [useText(), useNavigate()];
  const answer = useRequest(listBills, { month: asked });
  const [uploads, setUploads] = useState(0);
  function onHad([first, another]: BillDay[]) {
    if (first) void navigate(another ? monthPath(first.day) : billPath(first));
    answer.askAgain();
    setUploads(uploads + 1);
  }
  return (
    <>
      <Soft>{t('lead')}</Soft>
      <Card>
        <Title>{t('openDifferences')}</Title>
        <Differences key={uploads} onClosed={answer.askAgain} />
      </Card>
      <Card>
        <Title>{t('days')}</Title>
        <Loaded answer={answer}>
          {(shown) =>
            shown.totals.length === 0 ? (
              <Note $tone="warn">{t('noAccount')}</Note>
            ) : (
              <>
                <Row>
                  <FetchBill month={shown} onHad={onHad} />
                  <UploadBill onHad={onHad} />
                </Row>
                <Small>{t('uploadHint')}</Small>
                <FieldGrid>
                  <SelectField
                    label={t('month')}
                    options={monthsUpTo(shown.lastDay, shown.month).map((one) => option(one, one))}
                    value={shown.month}
                    onChange={(month) => void navigate(monthPath(month))}
                  />
                </FieldGrid>
                {shown.totals
                  .filter(
                    ({ gateway, daysLacking }) =>
                      daysLacking.length > 0 ||
                      shown.days.some((bill) => bill.gateway === gateway && bill.source),
                  )
                  .map((totals) => (
                    <Section key={totals.gateway} $gap={2}>
                      <Title as="h3">{t(totals.gateway)}</Title>
                      <Totals totals={totals} />
                      {totals.daysLacking.length > 0 && (
                        <Note $tone="warn">
                          {t('daysLacking', {
                            days: totals.daysLacking.map((day) => day.slice(5)).join(', '),
                          })}
                        </Note>
                      )}
                    </Section>
                  ))}
                <Days days={shown.days} />
              </>
            )
          }
        </Loaded>
      </Card>
    </>
  );
}
