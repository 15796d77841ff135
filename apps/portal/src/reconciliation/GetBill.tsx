import {
  fetchBill,
  uploadBill,
  type BillDay,
  type BillKey,
  type BillMonth,
} from '@baodan/api-client/internal/office';
import { DateField, SelectField } from '@baodan/ui';
import { ActionForm, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { DialogButton } from '../shell/DialogButton';
import { showToast } from '../shell/messages';
import { option } from '../shell/options';
import { SHEETS, UploadButton } from '../shell/UploadButton';
import { useText } from './texts';

export function UploadBill({ bill, onHad }: { bill?: BillKey; onHad: (days: BillDay[]) => void }) {
  const [t, api] = [useText(), useServer()];
  async function send(multipartFile: File) {
    const days = await api(uploadBill, { ...bill, multipartFile });
    const open = days.reduce((sum, day) => sum + day.openDifferences, 0);
    showToast({ tone: 'good', text: t('checked', { bills: days.length, open }) });
    onHad(days);
  }
  return (
    <UploadButton accept={`${SHEETS},.zip,.gz,.gzip`} send={send}>
      {t('upload')}
    </UploadButton>
  );
}

interface FetchBillProps {
  month: BillMonth;
  onHad: (days: BillDay[]) => void;
}

export function FetchBill({ month: { totals, lastDay }, onHad }: FetchBillProps) {
  const [t, api] = [useText(), useServer()];
  const [chosen, setChosen] = useState('');
  const [day, setDay] = useState(lastDay);
  const [isChecked, setChecked] = useState(false);
  const { gateway } = totals.find((one) => one.gateway === chosen) ?? totals[0] ?? {};
  if (!gateway) return null;
  const isValid = day !== '' && day <= lastDay;
  function check() {
    setChecked(true);
    return isValid;
  }
  return (
    <DialogButton label={t('fetch')}>
      {() => (
        <ActionForm
          action={t('fetchNow')}
          check={check}
          onSubmit={async () => onHad([await api(fetchBill, { gateway, day })])}
        >
          <SelectField
            label={t('gateway')}
            options={totals.map((one) => option(one.gateway, t(one.gateway)))}
            value={gateway}
            onChange={setChosen}
          />
          <DateField
            label={t('day')}
            max={lastDay}
            value={day}
            error={isChecked && !isValid ? t('needDay', { lastDay }) : undefined}
            onChange={setDay}
          />
        </ActionForm>
      )}
    </DialogButton>
  );
}
