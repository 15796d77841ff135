import { updateClaim, type Claim } from '@baodan/api-client';
import { SelectField, TextField } from '@baodan/ui';
import {
  ActionForm,
  FieldGrid,
  ifChanged,
  NoteField,
  Section,
  Small,
  useClaimText,
  useErrors,
  useKept,
  useServer,
} from '@baodan/ui/internal/shell';
import { option } from '../../shell/options';
import { readAmount } from '../../shell/read-amount';
import { STATUSES, statusIn } from './statuses';
import { useText } from './texts';

const BLANK = { status: '', note: '', amount: '', insurerClaimNo: '' };

interface UpdateFormProps {
  claim: Claim;
  onStale: () => void;
  onDone: () => void;
}

export function UpdateForm({ claim: { claimNo, revision }, onStale, onDone }: UpdateFormProps) {
  const [t, claim, api] = [useText(), useClaimText(), useServer()];
  const { form, change } = useKept(`claim-update:${claimNo}`, () => BLANK);
  const { area, errors, passes, clear, showRefusal } = useErrors(['note', 'amount']);
  const status = statusIn(form.status);
  const bind = (field: keyof typeof BLANK) => ({
    value: form[field],
    error: errors[field],
    onChange(value: string) {
      clear(field);
      change({ [field]: value });
    },
  });
  async function save() {
    if (!status) return;
    await api(updateClaim, {
      ...form,
      claimNo,
      revision,
      status,
      amount: readAmount(form.amount),
    }).catch(ifChanged(onStale));
    change(BLANK);
    onDone();
  }
  return (
    <Section ref={area}>
      <div>
        <b>{t('update')}</b>
        <Small>{t('updateLead')}</Small>
      </div>
      <ActionForm
        action={t('save')}
        check={() => passes({ status: status ? undefined : t('needState') })}
        onSubmit={() => save().catch(showRefusal)}
      >
        <FieldGrid>
          <SelectField
            label={t('newState')}
            options={STATUSES.map((one) => option(one, claim(one)))}
            {...bind('status')}
          />
          {status === 'paid' && (
            <TextField label={t('amount')} inputMode="decimal" {...bind('amount')} />
          )}
          <TextField label={claim('insurerClaimNo')} maxLength={100} {...bind('insurerClaimNo')} />
        </FieldGrid>
        <NoteField label={t('note')} {...bind('note')} />
      </ActionForm>
    </Section>
  );
}
