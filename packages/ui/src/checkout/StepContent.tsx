import { useEffect } from 'react';
import { lazyPart } from '../controls/lazy-part';
import { CoverForm } from '../cover/cover-form/CoverForm';
import { PlanPicker } from '../cover/plan-picker/PlanPicker';
import { loadPeopleRules } from '../order/known-blockers';
import type { Step } from '../order/sale-state';
import { listsFirst } from '../order/steps';
import { useSaleState } from '../order/use-sale';

const NoticeReader = lazyPart(
  async () => (await import('../pay/notice-reader/NoticeReader')).NoticeReader,
);
const DetailsStep = lazyPart(async () => {
  const [step] = await Promise.all([import('./DetailsStep'), loadPeopleRules()]);
  return step.DetailsStep;
});
const StaffList = lazyPart(async () => (await import('./StaffList')).StaffList);
const Tiers = lazyPart(async () => (await import('../cover/tiers/Tiers')).Tiers);
const PayStep = lazyPart(async () => (await import('./PayStep')).PayStep);

const PRELOAD_AFTER_MS = 1_000;

export function StepContent({ step, onGoBack }: { step: Step; onGoBack: (step: Step) => void }) {
  // Someone who has asked for a price may go on, and is busy reading it.
  const isPriced = useSaleState(({ price }) => Boolean(price.quote));
  const hasList = useSaleState(({ offer }) => listsFirst(offer) && offer?.rules.maxInsured !== 0);
  const hasTiers = useSaleState(({ draft }) => Boolean(draft.cover.tiers));
  useEffect(() => {
    if (!isPriced) return;
    const preload = () => [NoticeReader, DetailsStep, PayStep].forEach((part) => part.preload());
    const timer = setTimeout(preload, PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isPriced]);

  switch (step) {
    case 'plan':
      return (
        <>
          <CoverForm />
          {hasTiers ? <Tiers /> : <PlanPicker />}
          {hasList && <StaffList />}
        </>
      );
    case 'notices':
      return <NoticeReader />;
    case 'details':
      return <DetailsStep />;
    case 'pay':
    case 'result':
      return <PayStep isPaid={step === 'result'} onEdit={() => onGoBack('details')} />;
  }
}
