import { mailPayLink } from '@baodan/api-client';
import { useState } from 'react';
import { Button } from '../controls/Button';
import { FailureNote } from '../controls/FailureNote';
import { Card, Soft, Spread, Stack, Title } from '../controls/layout';
import { useAction } from '../controls/use-action';
import { OrderResult } from '../order-result/OrderResult';
import { OrderFacts } from '../order/OrderFacts';
import { useIsTrip, useSale } from '../order/use-sale';
import { ask } from '../order/watch-order';
import { Payment } from '../payment/Payment';
import { AgeNotes } from '../plan-picker/AgeNotes';
import { useText } from './texts';

function Review({ onEdit }: { onEdit: () => void }) {
  const t = useText();
  const isTrip = useIsTrip();
  return (
    <Card>
      <Stack $gap={1}>
        <Spread>
          <Title $large>{t('review')}</Title>
          <Button look="link" onClick={onEdit}>
            {t('edit')}
          </Button>
        </Spread>
        {isTrip && <Soft>{t('reviewLead')}</Soft>}
      </Stack>
      <OrderFacts />
      <AgeNotes />
    </Card>
  );
}

function PayLater() {
  const t = useText();
  const sale = useSale();
  const { run, busy, failure } = useAction();
  const [isSent, setSent] = useState(false);
  const mail = async () => sale && setSent(Boolean(await ask(sale, mailPayLink)));
  return (
    <>
      <Soft role="status">
        {t('saved')}{' '}
        {isSent ? (
          t('mailed')
        ) : (
          <Button look="link" disabled={busy} onClick={() => run(mail)}>
            {t('mailLink')}
          </Button>
        )}
      </Soft>
      {failure && <FailureNote failure={failure} />}
    </>
  );
}

/** The result comes with the payment, so that nothing has to be fetched once the money has gone. */
export function PayStep({ isPaid, onEdit }: { isPaid: boolean; onEdit: () => void }) {
  if (isPaid) return <OrderResult />;
  return (
    <>
      <Review onEdit={onEdit} />
      <Payment />
      <PayLater />
    </>
  );
}
