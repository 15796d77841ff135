import { ChevronLeft } from 'lucide';
import type { KeyboardEvent } from 'react';
import { Button } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { isForInputMethod } from '../controls/composition';
import { PremiumBar } from '../cover/premium-bar/PremiumBar';
import { Providers } from '../order/Providers';
import { Setback } from '../order/Setback';
import { knownBlockers } from '../order/known-blockers';
import { advance, goTo } from '../order/navigate';
import type { Offer } from '../order/offer';
import type { Sale } from '../order/sale';
import type { SaleState, Step } from '../order/sale-state';
import { stepOf, stepsFor } from '../order/steps';
import { Aside, Columns, StepRegion } from './Checkout.styles';
import { ProblemSummary } from './ProblemSummary';
import { StepContent } from './StepContent';
import { StepList } from './StepList';
import { useText } from './texts';
import { useStepFocus } from './useStepFocus';

export function Steps({ sale, state, offer }: { sale: Sale; state: SaleState; offer: Offer }) {
  const t = useText();
  const { step, attempts, draft, refused } = state;
  const steps = stepsFor(offer);
  const previous = steps[steps.indexOf(step) - 1];
  const goBack = (to: Step) => goTo(sale, to);

  const found = attempts === 0 || refused.length > 0 ? refused : knownBlockers(draft, offer);
  const problems = found.filter(
    ({ path }) => stepOf(path, offer) === step && path !== 'declaration',
  );
  // The long form gets a summary. The notices answer an attempt by opening what is unread.
  const hasSummary = step === 'details' && problems.length > 0;
  const target = hasSummary ? 'summary' : step === 'plan' ? problems[0]?.path : undefined;
  const region = useStepFocus(step, attempts, target);

  function submitOnEnter(event: KeyboardEvent) {
    const { key, target } = event;
    const isInForm = target instanceof HTMLInputElement && target.dataset.path;
    if (key === 'Enter' && isInForm && step === 'details' && !isForInputMethod(event))
      advance(sale);
  }

  return (
    <>
      <Columns data-step={step}>
        <StepRegion
          ref={region}
          tabIndex={-1}
          role="group"
          aria-label={t(step)}
          onKeyDown={submitOnEnter}
        >
          {step === 'result' ? (
            <Setback />
          ) : (
            <StepList steps={steps} current={step} onGoBack={goBack} />
          )}
          {hasSummary && (
            <ProblemSummary
              problems={problems}
              onPick={(path) => sale.store.setState({ wanted: { path } })}
            />
          )}
          <StepContent step={step} onGoBack={goBack} />
          {previous && (
            <div>
              <Button look="link" onClick={() => goBack(previous)}>
                <Icon of={ChevronLeft} />
                {t('back')}
              </Button>
            </div>
          )}
        </StepRegion>
        {step !== 'result' && (
          <Aside $gap={2}>
            <Setback />
            <PremiumBar />
          </Aside>
        )}
      </Columns>
      <Providers />
    </>
  );
}
