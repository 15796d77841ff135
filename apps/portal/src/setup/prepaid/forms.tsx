import * as calls from '@baodan/api-client/internal/office';
import { SelectField, TextField } from '@baodan/ui';
import { ActionForm, FieldGrid, Loaded, useRequest, useServer } from '@baodan/ui/internal/shell';
import { DialogButton } from '../../shell/DialogButton';
import { yuan } from '../../shell/format';
import { showToast } from '../../shell/messages';
import { readAmount } from '../../shell/read-amount';
import { useEdits, type Edits } from '../../shell/use-edits';
import { channelOptions, sellerOptions } from '../directory';
import { useText } from './texts';

/** It says back the amount as it was read. */
function AmountField(field: { value: string; onChange: (text: string) => void }) {
  const [t, amount] = [useText(), readAmount(field.value)];
  return (
    <TextField
      label={t('amountField')}
      hint={amount ? yuan(amount) : t('amountHint')}
      inputMode="decimal"
      maxLength={20}
      {...field}
    />
  );
}

export function BalanceFields({ form }: { form: Edits<Required<calls.BalanceSettings>> }) {
  const [t, answer] = [useText(), useRequest(calls.getDirectory, {})];
  const nobody = { value: '', label: t('nobody') };
  return (
    <FieldGrid>
      <TextField label={t('whose')} maxLength={100} {...form.bind('payer')} />
      <Loaded answer={answer}>
        {(directory) => (
          <>
            <SelectField
              label={t('seller')}
              options={[nobody, ...sellerOptions(directory)]}
              {...form.bind('sellerId')}
            />
            <SelectField
              label={t('channel')}
              options={[nobody, ...channelOptions(directory)]}
              {...form.bind('channelId')}
            />
          </>
        )}
      </Loaded>
    </FieldGrid>
  );
}

export function NewBalance({
  reload,
  onOpened,
}: {
  reload: () => void;
  onOpened: (account: string, password: string) => void;
}) {
  const [t, api] = [useText(), useServer()];
  const form = useEdits({ account: '', payer: '', sellerId: '', channelId: '' });
  const open = async () =>
    onOpened(form.value.account, await api(calls.openBalance, form.value).finally(reload));
  return (
    <ActionForm action={t('open')} onSubmit={open}>
      <TextField
        label={t('account')}
        hint={t('accountHint')}
        autoCapitalize="none"
        maxLength={64}
        {...form.bind('account')}
      />
      <BalanceFields form={form} />
    </ActionForm>
  );
}

export function NewVoucher({ reload, onAdded }: { reload: () => void; onAdded: () => void }) {
  const [t, api] = [useText(), useServer()];
  const form = useEdits({ account: '', amount: '', payer: '' });
  const amount = readAmount(form.value.amount);
  const add = () =>
    api(calls.addVoucher, { ...form.value, amount })
      .finally(reload)
      .then(onAdded);
  return (
    <ActionForm action={t('book')} onSubmit={add}>
      <TextField
        label={t('reference')}
        hint={t('voucherHint')}
        maxLength={64}
        {...form.bind('account')}
      />
      <AmountField {...form.bind('amount')} />
      <TextField label={t('payer')} hint={t('payerHint')} maxLength={100} {...form.bind('payer')} />
    </ActionForm>
  );
}

interface TransferProps {
  way: 'topUp' | 'withdraw';
  of: calls.PrepaidAccount;
  reload: () => void;
}

function Transfer({
  way,
  of: { kind, account, payer, available },
  reload,
  close,
}: TransferProps & { close: () => void }) {
  const [t, api, form] = [useText(), useServer(), useEdits({ amount: '', reference: '' })];
  async function book() {
    const transfer = { ...form.value, account, amount: readAmount(form.value.amount) };
    const booking =
      way === 'topUp'
        ? api(calls.topUpBalance, transfer)
        : api(calls.withdrawPrepaid, { ...transfer, kind });
    showToast({
      tone: 'good',
      text: t('booked', { available: yuan(await booking.finally(reload)) }),
    });
    close();
  }
  return (
    <ActionForm action={t(way === 'topUp' ? 'book' : 'bookOut')} onSubmit={book}>
      <p>{t(`${way}Lead`, { account, payer, most: yuan(available) })}</p>
      <AmountField {...form.bind('amount')} />
      <TextField
        label={t('reference')}
        hint={t('referenceHint')}
        maxLength={64}
        {...form.bind('reference')}
      />
    </ActionForm>
  );
}

export function TransferButton(props: TransferProps) {
  const t = useText();
  return (
    <DialogButton label={t(props.way)}>
      {(close) => <Transfer {...props} close={close} />}
    </DialogButton>
  );
}
