import { reviewCertificate, settleRefund, uploadInvoice, type Desk } from '@baodan/api-client';
import { Row, TextField, useServer, useSettings } from '@baodan/ui/internal/shell';
import { INVOICE_TYPES, optionLabel } from '@baodan/validators';
import { useState } from 'react';
import { Link } from 'react-router';
import { policyPath } from '../records/paths';
import { ActionButton } from '../shell/ActionButton';
import { ConfirmButton } from '../shell/ConfirmButton';
import { yuan } from '../shell/format';
import { Table, withDetail } from '../shell/Table';
import { UploadButton } from '../shell/UploadButton';
import type { TabProps } from './tab';
import { useText } from './texts';

// What waits for an operator.

export function Invoices({ desk, onDone }: TabProps) {
  const [t, api] = [useText(), useServer()];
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
          ({ invoiceId }) => (
            <UploadButton
              key={invoiceId}
              accept=".pdf"
              send={(multipartFile) =>
                api(uploadInvoice, { invoiceId, multipartFile }).then(onDone)
              }
            >
              {t('uploadInvoice')}
            </UploadButton>
          ),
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

export function Refunds({ desk, onDone }: TabProps) {
  const t = useText();
  return (
    <Table
      label={t('refunds')}
      rows={desk.refunds}
      columns={[
        [t('holder'), ({ holderName, mobile }) => withDetail(holderName, mobile)],
        [
          t('account'),
          ({ account }) => (account ? withDetail(account.accountNo, account.bank) : t('noAccount')),
        ],
        [t('amount'), ({ amount }) => yuan(amount)],
        [t('action'), (refund) => <Settle key={refund.refundId} {...{ refund, onDone }} />],
      ]}
    />
  );
}
