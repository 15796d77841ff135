import { correctPolicy } from '@baodan/api-client';
import {
  addDays,
  checkPassportNumber,
  checkPinyin,
  cleanIdNumber,
  cleanPinyin,
  isDate,
  periodDays,
  termEnd,
  type Problem,
} from '@baodan/validators';
import { ActionForm } from '../controls/ActionForm';
import { Dialog } from '../controls/Dialog';
import { FieldGrid, Section, Soft } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { bindText } from '../people/binding';
import { useText as useLabels } from '../people/texts';
import { useOwnForm } from '../people/use-form';
import type { PolicyDialogProps } from './dialog-props';
import { useText } from './texts';

/** The fields are `pinyin0`, `passportNumber0` and so on, beside the dates. */
function problemOf([field, text]: [string, string]): [string, Problem | undefined] {
  if (field.endsWith('Date'))
    return [field, isDate(text) ? undefined : { code: 'date.invalid', severity: 'error' }];
  return [
    field,
    text ? (field.startsWith('pinyin') ? checkPinyin(text) : checkPassportNumber(text)) : undefined,
  ];
}

export function CorrectionDialog({ api, policy, onEnd }: PolicyDialogProps) {
  const [t, label] = [useText(), useLabels()];
  const { policyNo, startDate, endDate, insured } = policy;
  const form = useOwnForm<Record<string, string>>({ startDate, endDate }, (typed) =>
    Object.fromEntries(Object.entries(typed).map(problemOf)),
  );
  const { value } = form;

  /** The trip keeps its length, and a year stays a year. */
  function moveStart(date: string) {
    const end = () =>
      termEnd(startDate, 12) === endDate
        ? termEnd(date, 12)
        : addDays(date, periodDays(startDate, endDate) - 1);
    form.change({ startDate: date, ...(isDate(date) && { endDate: end() }) });
  }

  async function correct() {
    const people = insured.map(({ position }) => ({
      position,
      pinyin: value[`pinyin${position}`],
      passportNumber: value[`passportNumber${position}`],
    }));
    const { isChanging } = await api(correctPolicy, {
      policyNo,
      startDate: value.startDate,
      endDate: value.endDate,
      insured: people,
    });
    onEnd(t(isChanging ? 'changing' : 'changed'));
  }

  return (
    <Dialog title={t('correct')} onClose={() => onEnd()}>
      <ActionForm action={t('submit')} check={form.check} onSubmit={correct}>
        <Soft>{t('correctLead')}</Soft>
        <FieldGrid>
          <TextField
            label={t('startDate')}
            type="date"
            {...bindText(form, 'startDate', String)}
            onChange={moveStart}
          />
          <TextField label={t('endDate')} type="date" {...bindText(form, 'endDate', String)} />
        </FieldGrid>
        {insured.map(({ position, name, pinyin, passportNumber }) => (
          <Section key={position} role="group" aria-label={`${position + 1} ${name}`} $gap={2}>
            <b>
              {position + 1}. {name}
            </b>
            <FieldGrid>
              <TextField
                label={label('pinyin')}
                placeholder={pinyin}
                autoCapitalize="characters"
                {...bindText(form, `pinyin${position}`, cleanPinyin)}
              />
              <TextField
                label={label('passportNumber')}
                placeholder={passportNumber}
                autoCapitalize="characters"
                {...bindText(form, `passportNumber${position}`, cleanIdNumber)}
              />
            </FieldGrid>
          </Section>
        ))}
      </ActionForm>
    </Dialog>
  );
}
