import {
  addDays,
  checkHeadcount,
  checkSchengenCover,
  checkTrip,
  isSchengenTrip,
  periodDays,
} from '@baodan/validators';
import { Check } from 'lucide';
import { useId } from 'react';
import { styled } from 'styled-components';
import { useReported } from '../../base/provider/host';
import { space } from '../../base/theme/tokens';
import { Field } from '../../controls/Field';
import { Icon } from '../../controls/Icon';
import { Note } from '../../controls/Note';
import { DateRangeField } from '../../controls/dates/DateRangeField';
import { Card, Title } from '../../controls/layout';
import { lazyPart } from '../../controls/lazy-part';
import { useFieldMessages } from '../../order/use-field-messages';
import { useSaleState } from '../../order/use-sale';
import { DestinationPicker } from './DestinationPicker';
import { TravellersPicker } from './TravellersPicker';
import type { CoverFieldsProps } from './fields-props';
import { useText } from './texts';
import { useTerm } from './use-term';

export const Fields = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: ${space(4)} ${space(3)};

  > * {
    flex: 1 1 170px;
  }

  > :first-child {
    flex-basis: 210px;
  }

  && > [data-dates] {
    flex-basis: 312px;
  }
`;

const TermField = lazyPart(async () => (await import('./TermField')).TermField);

export function TripFields({ rules, cover, setCover, children }: CoverFieldsProps) {
  const term = useTerm({ rules, cover, setCover });
  const t = useText();
  const titleId = useId();
  const draft = useSaleState((state) => state.draft);
  const plans = useSaleState(({ offer }) => offer?.plans);

  const problems = checkTrip(cover, rules);
  // There is nothing to choose, unless a page has given somewhere else.
  const isDomestic = [rules.territory, cover.destinations].every(
    (places) => places?.join() === 'CN',
  );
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
    ...messages.of(field),
    onDone: () => messages.touch(field),
  });
  const earliestEnd = problems.startDate ? rules.today : cover.startDate;

  useReported(cover, Object.values(problems));

  return (
    <Card role="group" aria-labelledby={titleId}>
      <Title id={titleId} $large>
        {t(isDomestic ? 'domestic' : 'title')}{' '}
      </Title>{' '}
      <Fields>
        {' '}
        {!isDomestic && (
          <Field label={t('destinations')} {...messages.of('destinations')}>
            {(control) => (
              <DestinationPicker
                control={control}
                territory={rules.territory}
                value={cover.destinations}
                onChange={(destinations) => {
                  setCover({ ...cover, destinations });
                  messages.touch('destinations');
                }}
              />
            )}
          </Field>
        )}
        {rules.terms && <TermField terms={rules.terms} term={term} />}
        <div data-dates>
          <DateRangeField
            value={cover}
            onChange={({ startDate, endDate }) => term.change({ startDate, endDate })}
            start={{
              ...dateField('startDate'),
              hint: t('startHint'),
              min: rules.today,
              max: addDays(rules.today, rules.maxLeadDays),
            }}
            end={{
              ...dateField('endDate'),
              readOnly: Boolean(rules.termMonths),
              hint: rules.termMonths
                ? t('eachTrip', { count: rules.maxTripDays })
                : days
                  ? t('days', { count: days })
                  : t('endHint'),
              min: earliestEnd,
              max: addDays(
                problems.startDate ? addDays(rules.today, rules.maxLeadDays) : earliestEnd,
                (rules.termMonths ? 31 * rules.termMonths : rules.maxTripDays) - 1,
              ),
            }}
          />
        </div>
        {draft && (
          <Field label={t('travellers')} {...headcount.of('insured')}>
            {(control) => <TravellersPicker control={control} draft={draft} rules={rules} />}
          </Field>
        )}
      </Fields>
      {plans && !rules.noPassport && isSchengenTrip(cover.destinations) && (
        <Note $tone={allMeetSchengen ? 'good' : 'warn'}>
          {allMeetSchengen && <Icon of={Check} />}{' '}
          {t(allMeetSchengen ? 'allMeetSchengen' : 'someMeetSchengen')}
        </Note>
      )}
      {children}
    </Card>
  );
}
