import { findClaimants, reportClaim, type Claim, type Claimant } from '@baodan/api-client';
import { dialLink, type Period } from '@baodan/validators';

import { useRequest } from '../../base/calls/use-request';
import { formatList, formatPeriod } from '../../base/language/format';
import { useSettings } from '../../base/provider/settings';
import { ActionForm } from '../../controls/ActionForm';
import { FailureNote } from '../../controls/FailureNote';
import { Note } from '../../controls/Note';
import { SelectField } from '../../controls/SelectField';
import { TextField } from '../../controls/TextField';
import { DateField } from '../../controls/dates/DateField';
import { Card, FieldGrid, Small, Soft, Stack, Title } from '../../controls/layout';
import { ClaimConsent } from './ClaimConsent';
import { Materials, useMaterials, type Desk } from './Materials';
import { NoteField } from './NoteField';
import { useText } from './texts';
import type { Drafting } from './use-claim-work';
import { useErrors } from './use-errors';

const FIELDS = ['memberId', 'premises', 'date', 'benefit', 'note'];

interface ReportFormProps {
  desk: Desk;
  drafting: Drafting;
  onReported: (claim: Claim) => void;
}

/** The one that was chosen, or the only one that there is. */
const chosenOf = <One,>(all: One[], isIt: (one: One) => boolean) =>
  all.length === 1 ? all[0] : all.find(isIt);

function Report({ desk, drafting, days, onReported }: ReportFormProps & { days: Period }) {
  const t = useText();
  const { language } = useSettings();
  const { api, terms } = desk;
  const { policyNo, property } = terms;
  const { search, date = '', note, ...draft } = drafting.draft;
  const materials = useMaterials(desk, drafting);
  const { area, errors, passes, clear, showRefusal } = useErrors(FIELDS);
  const found = useRequest(findClaimants, { policyNo, search }, api);
  const { items: people = [], hasMore } = found.value ?? {};

  const person = chosenOf(people, ({ memberId }) => memberId === draft.memberId);
  const premises = chosenOf(property?.premises ?? [], (one) => one === draft.premises);
  const cover: Claimant['cover'] = person?.cover ?? [];
  const stretch = cover.find((one) => one.startDate <= date && date <= one.endDate);
  const isCovered = days.startDate <= date && date <= days.endDate && (!person || stretch);
  const benefits = (property ?? stretch ?? cover.at(-1))?.benefits ?? [];
  const benefit = chosenOf(benefits, ({ code }) => code === draft.benefit)?.code ?? '';

  const bind = (field: string, value = '') => ({
    value,
    error: errors[field],
    onChange(next: string) {
      clear(field);
      drafting.change({ [field]: next });
    },
  });
  const check = () =>
    passes({
      memberId: property || (person && !found.loading) ? undefined : t('needPerson'),
      premises: !property || premises ? undefined : t('needPremises'),
      date: date ? (isCovered ? undefined : t('notCovered')) : t('needDate'),
      benefit: benefit ? undefined : t('needBenefit'),
      note: note.trim() ? undefined : t('needNote'),
      files: materials.busy && t('stillUploading'),
    });
  async function send() {
    const facts = { policyNo, memberId: person?.memberId, premises, date, benefit };
    const claim = await api(reportClaim, { ...facts, note, files: materials.named });
    drafting.drop();
    onReported(claim);
  }
  const periods = cover.map((one) => formatPeriod(one, language));

  return (
    <ActionForm action={t('report')} check={check} onSubmit={() => send().catch(showRefusal)}>
      <Stack ref={area}>
        {(hasMore || search !== undefined) && (
          <TextField
            type="search"
            label={t('search')}
            hint={hasMore ? t('searchHint') : found.value && people.length === 0 && t('nobody')}
            {...bind('search', search)}
          />
        )}
        {found.failure && <FailureNote failure={found.failure} onRetry={found.askAgain} />}
        <FieldGrid>
          {property ? (
            <SelectField
              label={t('premises')}
              options={property.premises.map((value) => ({ value, label: value }))}
              {...bind('premises', premises)}
            />
          ) : (
            <SelectField
              label={t('person')}
              hint={person && t('covered', { days: formatList(periods, language) })}
              options={people.map(({ memberId, name, idNumber }) => ({
                value: memberId,
                label: `${name} (${idNumber.slice(-6)})`,
              }))}
              {...bind('memberId', person?.memberId)}
            />
          )}
          <DateField
            label={t('date')}
            hint={t('dateHint')}
            min={days.startDate}
            max={days.endDate}
            {...bind('date', date)}
          />
          <SelectField
            label={t('benefit')}
            hint={benefits.length === 0 && t('personFirst')}
            options={benefits.map(({ code, name }) => ({ value: code, label: name }))}
            {...bind('benefit', benefit)}
          />
        </FieldGrid>
        <NoteField label={t('whatHappened')} hint={t('whatHappenedHint')} {...bind('note', note)} />
        <Materials {...materials} />
        {materials.busy && errors.files && (
          <Note $tone="warn" role="alert">
            {errors.files}
          </Note>
        )}
        <Small>{t('declaration', { insurer: terms.underCompany })}</Small>
      </Stack>
    </ActionForm>
  );
}

export function ReportForm(props: ReportFormProps) {
  const t = useText();
  const { days, reportWithin, claimsPhone } = props.desk.terms;
  return (
    <Card>
      <Stack $gap={1}>
        <Title>{t('newClaim')}</Title>
        <Soft>
          {reportWithin && `${t('within', { within: reportWithin })} `}
          {t('urgent')}{' '}
          <a style={{ whiteSpace: 'nowrap' }} href={dialLink(claimsPhone)}>
            {claimsPhone}
          </a>
        </Soft>
      </Stack>
      {days ? (
        <ClaimConsent {...props}>
          {(desk) => <Report {...props} {...{ desk, days }} />}
        </ClaimConsent>
      ) : (
        <Note $tone="warn" role="status">
          {t('noCover')}
        </Note>
      )}
    </Card>
  );
}
