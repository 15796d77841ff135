import type { InsuranceRules } from '@baodan/api-client';
import {
  addDays,
  checkHeadcount,
  checkSchengenCover,
  checkTrip,
  isSchengenTrip,
  periodDays,
  type Cover,
} from '@baodan/validators';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { Field } from '../controls/Field';
import { Card, Title } from '../controls/layout';
import { Note } from '../controls/Note';
import { TextField } from '../controls/TextField';
import { withTerm } from '../order/draft';
import { useFieldMessages } from '../order/use-field-messages';
import { useSaleState } from '../order/use-sale';
import { useReported } from '../provider/host';
import { space } from '../theme/tokens';
import { DestinationPicker } from './DestinationPicker';
import { useText } from './texts';
import { TravellersPicker } from './TravellersPicker';

const Fields = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: ${space(4)} ${space(3)};

  > * {
    flex: 1 1 170px;
  }

  > :first-child {
    flex-basis: 210px;
  }
`;

const Dates = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: inherit;

  && {
    flex-basis: 312px;
  }

  input {
    padding-inline: 10px 6px;
  }
`;

export interface CoverFieldsProps {
  rules: InsuranceRules;
  cover: Cover;
  setCover: (cover: Cover) => void;
}

export function TripFields({ rules, cover, setCover }: CoverFieldsProps) {
  const t = useText();
  const titleId = useId();
  const draft = useSaleState((state) => state.draft);
  const plans = useSaleState(({ offer }) => offer?.plans);

  // A date input gives '' for 30 February, so the rules are shown something that is no date instead.
  const [unreal, setUnreal] = useState({ startDate: '', endDate: '' });
  const dates = {
    startDate: cover.startDate || unreal.startDate,
    endDate: cover.endDate || unreal.endDate,
  };
  const problems = checkTrip({ ...cover, ...dates }, rules);
  const messages = useFieldMessages('cover', problems);
  const headcount = useFieldMessages('', {
    insured: draft && checkHeadcount(draft.insured.length, rules.maxInsured),
  });
  const days =
    !problems.startDate && !problems.endDate && periodDays(cover.startDate, cover.endDate);
  const allMeetSchengen = plans?.every(
    (plan) => !checkSchengenCover(cover.destinations, plan.medicalCoverEuros),
  );

  const dateField = (field: 'startDate' | 'endDate') => ({
    label: t(field),
    type: 'date',
    ...messages.of(field),
    value: cover[field],
    onChange: (date: string) => setCover(withTerm({ ...cover, [field]: date }, rules)),
    onDone(date: string, { badInput }: ValidityState) {
      setUnreal({ ...unreal, [field]: badInput ? '?' : '' });
      if (date || badInput) messages.touch(field);
    },
  });
  const earliestEnd = problems.startDate ? rules.today : cover.startDate;

  useReported(cover, Object.values(problems));

  return (
    <Card role="group" aria-labelledby={titleId}>
      <Title id={titleId} $large>
        {t('title')}
      </Title>
      <Fields>
        <Field label={t('destinations')} {...messages.of('destinations')}>
          {(control) => (
            <DestinationPicker
              control={control}
              value={cover.destinations}
              onChange={(destinations) => {
                setCover({ ...cover, destinations });
                messages.touch('destinations');
              }}
            />
          )}
        </Field>
        <Dates>
          <TextField
            {...dateField('startDate')}
            hint={t('startHint')}
            min={rules.today}
            max={addDays(rules.today, rules.maxLeadDays)}
          />
          <TextField
            {...dateField('endDate')}
            readOnly={Boolean(rules.termMonths)}
            hint={
              rules.termMonths
                ? t('eachTrip', { count: rules.maxTripDays })
                : days
                  ? t('days', { count: days })
                  : t('endHint')
            }
            min={earliestEnd}
            max={addDays(
              problems.startDate ? addDays(rules.today, rules.maxLeadDays) : earliestEnd,
              (rules.termMonths ? 31 * rules.termMonths : rules.maxTripDays) - 1,
            )}
          />
        </Dates>
        {draft && (
          <Field label={t('travellers')} {...headcount.of('insured')}>
            {(control) => <TravellersPicker control={control} draft={draft} rules={rules} />}
          </Field>
        )}
      </Fields>
      {plans && isSchengenTrip(cover.destinations) && (
        <Note $tone={allMeetSchengen ? 'good' : 'warn'}>
          {t(allMeetSchengen ? 'allMeetSchengen' : 'someMeetSchengen')}
        </Note>
      )}
    </Card>
  );
}
