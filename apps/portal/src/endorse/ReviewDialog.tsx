import { submitChange, type Change, type ChangeQuote, type Policy } from '@baodan/api-client';
import { ActionForm, Dialog, Note, Pairs, type Api } from '@baodan/ui/internal/shell';
import { useNavigate } from 'react-router';
import { ChangeTable } from '../order/ChangeTable';
import { endorsedPath, endorsementPath } from '../records/paths';
import { yuan } from '../shell/format';
import { useText } from './texts';

interface ReviewDialogProps {
  api: Api;
  policy: Policy;
  change: Change;
  quote: ChangeQuote;
  onClose: () => void;
}

export function ReviewDialog({
  api,
  policy: { invoices, uninvoiced },
  change,
  quote: { lines, version, totalPremium },
  onClose,
}: ReviewDialogProps) {
  const [t, navigate] = [useText(), useNavigate()];
  const reverses =
    -totalPremium > uninvoiced && invoices.some(({ status }) => status !== 'reversed');
  async function submit() {
    const id = await api(submitChange, { ...change, version, totalPremium });
    await navigate(totalPremium > 0 ? endorsementPath(id) : endorsedPath(id));
  }
  return (
    <Dialog title={t('review')} onClose={onClose}>
      <ChangeTable lines={lines} />
      <ActionForm action={t('submit')} onSubmit={submit}>
        <Pairs
          pairs={[
            [t('effectiveDate'), change.effectiveDate],
            [
              t(totalPremium < 0 ? 'toRefund' : 'toPay'),
              <b key="total">{yuan(Math.abs(totalPremium))}</b>,
            ],
          ]}
        />
        {reverses && <Note $tone="warn">{t('reverses')}</Note>}
      </ActionForm>
    </Dialog>
  );
}
