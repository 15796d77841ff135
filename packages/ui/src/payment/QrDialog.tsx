import type { PaymentAttempt } from '@baodan/api-client';
import { useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { Button, LinkButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Soft, Stack } from '../controls/layout';
import { Note } from '../controls/Note';
import { Price } from '../controls/Price';
import { Spinner } from '../controls/Spinner';
import { QrCode } from './QrCode';
import { useText } from './texts';

const Centred = styled(Stack)`
  justify-items: center;
  text-align: center;

  > div {
    justify-self: stretch;
  }
`;

interface QrDialogProps {
  name: string;
  amount: number;
  attempt: PaymentAttempt;
  onRenew: () => void;
  onCheck: () => void;
  onClose: () => void;
}

export function QrDialog({ name, amount, attempt, onRenew, onCheck, onClose }: QrDialogProps) {
  const t = useText();
  const [expired, setExpired] = useState<PaymentAttempt>();
  const [claimsPaid, setClaimsPaid] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(attempt), Date.parse(attempt.expiresAt) - Date.now());
    return () => clearTimeout(timer);
  }, [attempt]);

  return (
    <Dialog title={name} width={400} onClose={onClose}>
      <Centred $gap={3}>
        <Price yuan={amount} />
        {expired === attempt ? (
          <>
            <Soft role="alert">{t('expired')}</Soft>
            <Button look="primary" onClick={onRenew}>
              {t('renew')}
            </Button>
          </>
        ) : (
          <>
            <QrCode text={attempt.payUrl} label={t('code', { name })} />
            <p>{t('scan')}</p>
            {attempt.sandbox && (
              <Note $tone="warn">
                <p>{t('sandbox')}</p>
                <LinkButton $look="link" href={attempt.payUrl} target="_blank" rel="noreferrer">
                  {t('cashier')} <span aria-hidden>↗</span>
                </LinkButton>
              </Note>
            )}
            <Soft role="status">
              <Spinner /> {t(claimsPaid ? 'confirming' : 'waiting')}
            </Soft>
          </>
        )}
        <Button
          onClick={() => {
            setClaimsPaid(true);
            onCheck();
          }}
        >
          {t('havePaid')}
        </Button>
      </Centred>
    </Dialog>
  );
}
