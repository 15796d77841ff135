import { uploadInvoice, type Desk } from '@baodan/api-client';
import { Dialog } from '@baodan/ui';
import { ActionForm, FileButton, Pairs, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { yuan } from '../shell/format';
import { useText } from './texts';

interface UploadInvoiceProps {
  invoice: Pick<Desk['invoices'][number], 'invoiceId' | 'title' | 'email' | 'amount'>;
  onDone: () => void;
}

/** Asks first, since the customer is mailed at once and a wrong file cannot be called back. */
export function UploadInvoice({ invoice, onDone }: UploadInvoiceProps) {
  const { invoiceId, title, email, amount } = invoice;
  const [t, api] = [useText(), useServer()];
  const [multipartFile, setFile] = useState<File>();
  return (
    <>
      <FileButton accept=".pdf" onFile={(file) => setFile(file)}>
        {t('uploadInvoice')}
      </FileButton>
      {multipartFile && (
        <Dialog title={t('uploadInvoice')} width={480} onClose={() => setFile(undefined)}>
          <ActionForm
            action={t('sendInvoice')}
            onSubmit={() => api(uploadInvoice, { invoiceId, multipartFile }).then(onDone)}
          >
            <Pairs
              pairs={[
                [t('invoiceFile'), multipartFile.name],
                [t('invoiceTitle'), title],
                [t('amount'), yuan(amount)],
                [t('invoiceEmail'), email],
              ]}
            />
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}
