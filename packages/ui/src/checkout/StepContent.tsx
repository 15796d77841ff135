import { Button } from '../controls/Button';
import { Card, Soft, Spread, Stack, Title } from '../controls/layout';
import { CoverForm } from '../cover-form/CoverForm';
import { HolderForm } from '../holder-form/HolderForm';
import { InsuredTable } from '../insured-table/InsuredTable';
import { NoticeReader } from '../notice-reader/NoticeReader';
import { OrderResult } from '../order-result/OrderResult';
import { OrderFacts } from '../order/OrderFacts';
import type { Step } from '../order/steps';
import { Payment } from '../payment/Payment';
import { AgeNotes } from '../plan-picker/AgeNotes';
import { PlanPicker } from '../plan-picker/PlanPicker';
import { useText } from './texts';

function Review({ onEdit }: { onEdit: () => void }) {
  const t = useText();
  return (
    <Card>
      <Stack $gap={1}>
        <Spread>
          <Title $large>{t('review')}</Title>
          <Button look="link" onClick={onEdit}>
            {t('edit')}
          </Button>
        </Spread>
        <Soft>{t('reviewLead')}</Soft>
      </Stack>
      <OrderFacts />
      <AgeNotes />
    </Card>
  );
}

export function StepContent({ step, onGoBack }: { step: Step; onGoBack: (step: Step) => void }) {
  switch (step) {
    case 'plan':
      return (
        <>
          <CoverForm />
          <PlanPicker />
        </>
      );
    case 'notices':
      return <NoticeReader />;
    case 'details':
      return (
        <>
          <HolderForm />
          <InsuredTable layout="cards" />
        </>
      );
    case 'pay':
      return (
        <>
          <Review onEdit={() => onGoBack('details')} />
          <Payment />
        </>
      );
    case 'result':
      return <OrderResult />;
  }
}
