import type { Plan } from '@baodan/api-client';
import { checkSchengenCover, isSchengenTrip } from '@baodan/validators';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { ErrorText } from '../controls/Field';
import { Card, Soft, Spread, Title } from '../controls/layout';
import { Part } from '../order/Part';
import { useFieldMessages } from '../order/use-field-messages';
import { useDraftSlice, useSaleState, type ValueProps } from '../order/use-sale';
import { useReported } from '../provider/host';
import type { SurfaceProps } from '../theme/Surface';
import { NARROW, space } from '../theme/tokens';
import { AgeNotes } from './AgeNotes';
import { PlanCard } from './PlanCard';
import { PlanComparison } from './PlanComparison';
import { useText } from './texts';

const Cards = styled.div`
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

/** The plans side by side. Its value is the chosen plan's code. */
export function PlanPicker({ className, ref, disabled, ...props }: PlanPickerProps) {
  const t = useText();
  const titleId = useId();
  const [planCode, choose] = useDraftSlice('planCode', props);
  const [comparing, setComparing] = useState(false);
  const priced = useSaleState(({ pricedPlans }) => pricedPlans) ?? props.plans;
  const offered = useSaleState(({ offer }) => offer?.plans);
  const destinations = useSaleState(({ draft }) => draft.cover.destinations) ?? [];
  const plans = priced ?? offered ?? [];
  const chosen = plans.find((plan) => plan.planCode === planCode);
  const problem = chosen
    ? checkSchengenCover(destinations, chosen.medicalCoverEuros)
    : ({ code: 'plan.required', severity: 'error' } as const);
  const { error, path } = useFieldMessages('', { planCode: problem }).of('planCode');
  useReported(planCode, [problem]);

  return (
    <Part {...{ className, ref, disabled }}>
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
              isFromPrice={props.fromPrices ?? !priced}
              meetsVisa={
                isSchengenTrip(destinations)
                  ? !checkSchengenCover(destinations, plan.medicalCoverEuros)
                  : undefined
              }
              onChoose={() => choose(plan.planCode)}
            />
          ))}
        </Cards>
        {error && <ErrorText>{error}</ErrorText>}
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
