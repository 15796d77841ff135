import type { Plan } from '@baodan/api-client';
import { checkPlanFor, type Problem } from '@baodan/validators';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { useReported } from '../../base/provider/host';
import type { SurfaceProps } from '../../base/theme/Surface';
import { NARROW, space } from '../../base/theme/tokens';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { ErrorText } from '../../controls/ErrorText';
import { Card, Soft, Spread, Title } from '../../controls/layout';
import { lazyPart } from '../../controls/lazy-part';
import { Part } from '../../order/Part';
import { plansToOffer } from '../../order/choice-blockers';
import { useFieldMessages } from '../../order/use-field-messages';
import { useAloneOnly, useDraftSlice, useSaleState, type ValueProps } from '../../order/use-sale';
import { Options } from '../options/lazy-options';
import { AgeNotes } from './AgeNotes';
import { PlanCard } from './PlanCard';

import { useText } from './texts';

const PlanComparison = lazyPart(async () => (await import('./PlanComparison')).PlanComparison);

export const Cards = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  gap: ${space(3)};

  ${NARROW} {
    grid-template-columns: 1fr;
  }
`;

export interface PlanPickerProps extends ValueProps<string>, SurfaceProps {
  plans?: Plan[];
  /** The plans' prices are the lowest there are, and not those of a trip. */
  fromPrices?: boolean;
}

/** The plans side by side, and inside an `Order` their options. Its value is the chosen plan's code. */
export function PlanPicker({ className, ref, disabled, ...props }: PlanPickerProps) {
  const t = useText();
  const titleId = useId();
  const [planCode, choose] = useDraftSlice('planCode', props);
  useAloneOnly(props, 'plans');
  const [comparing, setComparing] = useState(false);
  const priced = useSaleState(({ pricedPlans }) => pricedPlans) ?? props.plans;
  const offered = useSaleState(({ offer }) => offer?.plans);
  const rules = useSaleState(({ offer }) => offer?.rules);
  const [cover, setCover] = useDraftSlice('cover', {});
  const { destinations } = cover;
  const plans = priced ?? offered ?? [];
  const chosen = plans.find((plan) => plan.planCode === planCode);
  const problem: Problem | undefined = chosen
    ? checkPlanFor(destinations, chosen, plansToOffer(plans, rules))
    : { code: 'plan.required', severity: 'error' };
  const { error, path } = useFieldMessages('', { planCode: problem }, Boolean(problem?.params)).of(
    'planCode',
  );
  useReported(planCode, [problem]);

  return (
    <Part {...{ className, ref, disabled }} isOfOffer>
      <Card>
        <Spread>
          <Title id={titleId}>{t('title')}</Title>
          {plans.length > 0 && (
            <Button look="link" onClick={() => setComparing(true)}>
              {t('compare')}
            </Button>
          )}
        </Spread>
        {plans.length === 0 && <Soft>{t('empty')}</Soft>}
        <Cards role="radiogroup" data-path={path} tabIndex={-1} aria-labelledby={titleId}>
          {plans.map((plan) => (
            <PlanCard
              key={plan.planCode}
              plan={plan}
              group={titleId}
              checked={plan === chosen}
              isFromPrice={
                props.fromPrices ?? (!priced || Boolean(rules?.pricedBy ?? rules?.holderType))
              }
              destinations={destinations}
              onChoose={() => choose(plan.planCode)}
            />
          ))}
        </Cards>
        {error && <ErrorText>{error}</ErrorText>}
        {rules?.options && (
          <Options {...{ cover, setCover }} options={rules.options} benefits={chosen?.benefits} />
        )}
        <AgeNotes />
      </Card>
      {comparing && (
        <Dialog title={t('compare')} onClose={() => setComparing(false)}>
          <PlanComparison plans={plans} />
        </Dialog>
      )}
    </Part>
  );
}
