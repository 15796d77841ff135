import { addDays, checkHeadcount, checkPeriod, listCoverErrors } from '@baodan/validators';
import { useId } from 'react';
import { useReported } from '../../base/provider/host';
import { Field } from '../../controls/Field';
import { DateField } from '../../controls/dates/DateField';
import { Card, FieldGrid, Title } from '../../controls/layout';
import { limitsUnder } from '../../order/choice-blockers';
import { useFieldMessages } from '../../order/use-field-messages';
import { useSaleState } from '../../order/use-sale';
import { PremisesList } from '../premises/PremisesList';
import { SumFields } from '../premises/SumFields';
import { TermField } from './TermField';
import { TravellersPicker } from './TravellersPicker';
import type { CoverFieldsProps } from './fields-props';
import { useText } from './term-texts';
import { useTerm } from './use-term';

/** Cover for a fixed term: its start, and what else its price goes by, short of a company's list. */
export function TermFields({ rules: ofProduct, cover, setCover, children }: CoverFieldsProps) {
  const t = useText();
  const titleId = useId();
  const draft = useSaleState((state) => state.draft);
  const plan = useSaleState(({ offer }) =>
    offer?.plans.find(({ planCode }) => planCode === draft?.planCode),
  );
  const rules = limitsUnder(ofProduct, plan);
  const term = useTerm({ rules, cover, setCover });
  const messages = useFieldMessages('cover', checkPeriod(cover, rules));
  const headcount = useFieldMessages('', {
    insured: draft && checkHeadcount(draft.insured.length, rules.maxInsured, rules.minInsured),
  });
  useReported(cover, listCoverErrors('', cover, rules));

  return (
    <Card role="group" aria-labelledby={titleId}>
      <Title id={titleId}>{t('title')}</Title>
      <FieldGrid>
        <DateField
          label={t('startDate')}
          {...messages.of('startDate')}
          min={rules.today}
          max={addDays(rules.today, rules.maxLeadDays)}
          value={cover.startDate}
          onChange={(startDate) => term.change({ startDate })}
          onDone={() => messages.touch('startDate')}
        />
        {rules.terms && <TermField terms={rules.terms} term={term} />}
        <DateField
          label={t('endDate')}
          readOnly
          hint={t('months', { count: term.months ?? 0 })}
          value={cover.endDate}
          onChange={() => undefined}
        />
        {draft && rules.holderType === 'I' && (
          <Field label={t('people')} {...headcount.of('insured')}>
            {(control) => <TravellersPicker control={control} draft={draft} rules={rules} />}
          </Field>
        )}
      </FieldGrid>
      {rules.maxPremises && (
        <>
          <PremisesList {...{ rules, cover, setCover }} />
          <SumFields {...{ rules, cover, setCover }} />
        </>
      )}
      {children}
    </Card>
  );
}
