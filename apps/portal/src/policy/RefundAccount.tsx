import { changeRefundAccount, getRefundAccount, listBanks } from '@baodan/api-client';
import {
  ActionForm,
  bindText,
  Pairs,
  Soft,
  TextField,
  useCall,
  useOwnForm,
  type Api,
} from '@baodan/ui/internal/shell';
import { checkBankAccount, cleanIdNumber, cleanText } from '@baodan/validators';
import { useId } from 'react';
import { showToast } from '../shell/messages';
import { withDetail } from '../shell/Table';
import { useText } from './texts';

export function RefundAccount({
  api,
  policyNo,
  onDone,
}: {
  api: Api;
  policyNo: string;
  onDone: () => void;
}) {
  const [t, listId] = [useText(), useId()];
  const current = useCall(getRefundAccount, { policyNo }).value;
  const banks = useCall(listBanks, {}).value;
  const form = useOwnForm({ bank: '', accountNo: '' }, checkBankAccount);
  async function save() {
    await api(changeRefundAccount, { policyNo, ...form.value });
    showToast({ tone: 'good', text: t('saved') });
    onDone();
  }
  return (
    <ActionForm action={t('save')} check={form.check} onSubmit={save}>
      <Soft>{t('accountLead')}</Soft>
      {current && <Pairs pairs={[[t('current'), withDetail(current.bank, current.accountNo)]]} />}
      <TextField label={t('bank')} list={listId} {...bindText(form, 'bank', cleanText)} />
      <datalist id={listId}>
        {banks?.map((bank) => (
          <option key={bank} value={bank} />
        ))}
      </datalist>
      <TextField
        label={t('accountNo')}
        inputMode="numeric"
        {...bindText(form, 'accountNo', cleanIdNumber)}
      />
    </ActionForm>
  );
}
