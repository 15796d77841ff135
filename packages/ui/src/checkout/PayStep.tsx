import { Button } from '../controls/Button';
import { Card, Soft, Spread, Stack, Title } from '../controls/layout';
import { OrderResult } from '../order-result/OrderResult';
import { OrderFacts } from '../order/OrderFacts';
import { Payment } from '../payment/Payment';
import { AgeNotes } from '../plan-picker/AgeNotes';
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

/** The result comes with the payment, so that nothing has to be fetched once the money has gone. */
export function PayStep({ isPaid, onEdit }: { isPaid: boolean; onEdit: () => void }) {
  if (isPaid) return <OrderResult />;
  return (
    <>
      <Review onEdit={onEdit} />
      <Payment />
    </>
  );
}
