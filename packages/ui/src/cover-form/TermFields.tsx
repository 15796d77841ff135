import { addDays, checkHeadcount, checkPeriod, listCoverErrors } from '@baodan/validators';
import { useId } from 'react';
import { Field } from '../controls/Field';
import { Card, FieldGrid, Title } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { limitsUnder } from '../order/blockers';
import { withTerm } from '../order/draft';
import { useFieldMessages } from '../order/use-field-messages';
import { useSaleState } from '../order/use-sale';
import { PremisesList } from '../premises/PremisesList';
import { SumFields } from '../premises/SumFields';
import { useReported } from '../provider/host';
import { useText } from './term-texts';
import { TravellersPicker } from './TravellersPicker';
import type { CoverFieldsProps } from './TripFields';

/** Cover for a fixed term: its start, and what else its price goes by, short of a company's list. */
export function TermFields({ rules: ofProduct, cover, setCover }: CoverFieldsProps) {
  const t = useText();
  const titleId = useId();
  const draft = useSaleState((state) => state.draft);
  const plan = useSaleState(({ offer }) =>
    offer?.plans.find(({ planCode }) => planCode === draft?.planCode),
  );
  const rules = limitsUnder(ofProduct, plan);
  const messages = useFieldMessages('cover', checkPeriod(cover, rules));
  const headcount = useFieldMessages('', {
    insured: draft && checkHeadcount(draft.insured.length, rules.maxInsured, rules.minInsured),
  });
  useReported(cover, listCoverErrors('', cover, rules));

  return (
    <Card role="group" aria-labelledby={titleId}>
      <Title id={titleId}>{t('title')}</Title>
      <FieldGrid>
        <TextField
          label={t('startDate')}
          type="date"
          {...messages.of('startDate')}
          min={rules.today}
          max={addDays(rules.today, rules.maxLeadDays)}
          value={cover.startDate}
          onChange={(startDate) => setCover(withTerm({ ...cover, startDate }, rules))}
          onDone={() => messages.touch('startDate')}
        />
        <TextField
          label={t('endDate')}
          type="date"
          readOnly
          hint={t('months', { count: rules.termMonths ?? 0 })}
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
    </Card>
  );
}
