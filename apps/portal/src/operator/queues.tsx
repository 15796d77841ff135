import { reviewCertificate, settleRefund, type Desk } from '@baodan/api-client';
import { TextField } from '@baodan/ui';
import { Row, useServer, useSettings, Note } from '@baodan/ui/internal/shell';
import { INVOICE_TYPES, optionLabel, chinaDate } from '@baodan/validators';
import { useState } from 'react';
import { Link } from 'react-router';
import { useText as useBillText } from '../reconciliation/texts';
import { RecordLink } from '../records/RecordLink';
import { policyPath } from '../records/paths';
import { ActionButton } from '../shell/ActionButton';
import { ConfirmButton } from '../shell/ConfirmButton';
import { yuan } from '../shell/format';
import { Table, withDetail } from '../shell/Table';
import type { TabProps } from './tab';
import { useText } from './texts';
import { UploadInvoice } from './UploadInvoice';

// What waits for an operator.

export function Invoices({ desk, onDone }: TabProps) {
  const t = useText();
  const { language } = useSettings();
  return (
    <Table
      label={t('invoices')}
      rows={desk.invoices}
      columns={[
        [t('policyNo'), ({ policyNo }) => <Link to={policyPath(policyNo)}>{policyNo}</Link>],
        [t('invoiceTitle'), ({ title, taxNumber }) => withDetail(title, taxNumber)],
        [
          t('invoiceType'),
          ({ invoiceType, email }) =>
            withDetail(optionLabel(INVOICE_TYPES, invoiceType, language), email),
        ],
        [t('amount'), ({ amount }) => yuan(amount)],
        [
          t('action'),
          (invoice) => <UploadInvoice key={invoice.invoiceId} {...{ invoice, onDone }} />,
        ],
      ]}
    />
  );
}

export function Certificates({ desk, onDone }: TabProps) {
  const [t, api] = [useText(), useServer()];
  const review = (id: string, passes: boolean) => () =>
    api(reviewCertificate, { id, passes }).then(onDone);
  return (
    <Table
      label={t('certificates')}
      rows={desk.certificates}
      columns={[
        [t('company'), ({ name, idNumber }) => withDetail(name, idNumber)],
        [
          t('action'),
          ({ id, photoUrl }) => (
            <Row key={id}>
              {photoUrl && (
                <a href={photoUrl} target="_blank" rel="noreferrer">
                  {t('photo')}
                </a>
              )}
              <ActionButton work={review(id, true)}>{t('pass')}</ActionButton>
              <ConfirmButton label={t('reject')} work={review(id, false)}>
                {t('rejectLead')}
              </ConfirmButton>
            </Row>
          ),
        ],
      ]}
    />
  );
}

function Settle({
  refund: { refundId, holderName, amount },
  onDone,
}: {
  refund: Desk['refunds'][number];
  onDone: () => void;
}) {
  const [t, api] = [useText(), useServer()];
  const [reference, setReference] = useState('');
  return (
    <ConfirmButton
      label={t('settle')}
      work={() => api(settleRefund, { refundId, reference }).then(onDone)}
    >
      <TextField
        label={t('reference')}
        hint={`${holderName} · ${yuan(amount)}`}
        value={reference}
        onChange={setReference}
      />
    </ConfirmButton>
  );
}

function AtGateway({ gateway, tradeNo, trouble }: Desk['refunds'][number]) {
  const t = useBillText();
  const name = gateway === 'wechat' || gateway === 'alipay' ? t(gateway) : gateway;
  return withDetail(trouble ?? '—', [name, tradeNo].join(' '));
}

export function Refunds({ desk: { refunds, slowRefunds = [] }, onDone }: TabProps) {
  const t = useText();
  return (
    <>
      {refunds.length > 0 && <p>{t('refusedLead')}</p>}
      <Table
        label={t('refunds')}
        rows={refunds}
        columns={[
          [t('policyNo'), (refund) => <RecordLink {...refund} />],
          [t('holder'), ({ holderName, mobile }) => withDetail(holderName, mobile)],
          [
            t('account'),
            ({ account }) =>
              account ? withDetail(account.accountNo, account.bank) : t('noAccount'),
          ],
          [t('gatewaySaid'), (refund) => <AtGateway {...refund} />],
          [t('amount'), ({ amount }) => yuan(amount)],
          [t('action'), (refund) => <Settle key={refund.refundId} {...{ refund, onDone }} />],
        ]}
      />
      {slowRefunds.length > 0 && (
        <>
          <Note $tone="warn">{t('slowLead')}</Note>
          <Table
            label={t('slowRefunds')}
            rows={slowRefunds}
            columns={[
              [t('policyNo'), (refund) => <RecordLink {...refund} />],
              [t('holder'), ({ holderName, mobile }) => withDetail(holderName, mobile)],
              [t('since'), ({ createdAt = '' }) => chinaDate(new Date(createdAt))],
              [t('gatewaySaid'), (refund) => <AtGateway {...refund} />],
              [t('amount'), ({ amount }) => yuan(amount)],
            ]}
          />
        </>
      )}
    </>
  );
}
