import type { PayMethod, PaymentAttempt } from '@baodan/api-client';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { choiceBox, Tick } from '../controls/Choice';
import { FailureNote } from '../controls/FailureNote';
import { Card, Small, Stack, Title } from '../controls/layout';
import { Spinner } from '../controls/Spinner';
import { formatAmount } from '../language/format';
import { toFailure, type Failure } from '../order/failure';
import { pay as payOrder, watchOrder } from '../order/pay';
import { useSale, useSaleState } from '../order/use-sale';
import { Surface, type SurfaceProps } from '../theme/Surface';
import { space } from '../theme/tokens';
import { QrDialog } from './QrDialog';
import { useText } from './texts';

const Method = styled.label`
  ${choiceBox}
  display: flex;
  align-items: center;
  gap: ${space(3)};

  > b {
    flex: 1;
  }

  > input {
    outline: 0;
  }
`;

export interface PaymentProps extends SurfaceProps {
  methods?: PayMethod[];
  /** In yuan. */
  amount?: number;
  /** Starts a payment by the method with this code. */
  pay?: (payMethod: string) => Promise<PaymentAttempt>;
}

interface Progress {
  starting?: boolean;
  attempt?: PaymentAttempt;
  failure?: Failure;
}

/** The choice of method, and the dialog that takes the payment. */
export function Payment({ className, ref, ...props }: PaymentProps) {
  const t = useText();
  const titleId = useId();
  const sale = useSale();
  const methods = useSaleState(({ offer }) => offer?.payMethods) ?? props.methods ?? [];
  const amount = useSaleState(({ saved }) => saved?.quote.totalPremium) ?? props.amount ?? 0;
  const [chosenCode, choose] = useState<string>();
  const [{ starting, attempt, failure }, setProgress] = useState<Progress>({});
  const chosen =
    methods.length === 1 ? methods[0] : methods.find(({ payMethod }) => payMethod === chosenCode);

  function start() {
    if (!chosen) return setProgress({ failure: { code: 'refused', message: t('noMethod') } });
    setProgress({ starting: true });
    (sale ? payOrder(sale, chosen.payMethod) : props.pay?.(chosen.payMethod))?.then(
      (started) => setProgress({ attempt: started }),
      (error: unknown) => setProgress({ failure: toFailure(error) }),
    );
  }

  return (
    <Surface className={className} ref={ref}>
      <Card>
        <Title id={titleId}>{t('title')}</Title>
        <Stack $gap={3} role="radiogroup" aria-labelledby={titleId}>
          {methods.map((method) => (
            <Method key={method.payMethod} data-state={method === chosen ? 'checked' : 'unchecked'}>
              <Tick
                type="radio"
                name={titleId}
                checked={method === chosen}
                onChange={() => choose(method.payMethod)}
              />
              <b>{method.name}</b> <Small as="span">{t('scanToPay')}</Small>
            </Method>
          ))}
        </Stack>
        {failure && <FailureNote failure={failure} />}
        <Button look="primary" disabled={starting} onClick={start}>
          {starting && <Spinner />}
          {t('pay', { amount: formatAmount(amount) })}
        </Button>
      </Card>
      {attempt && chosen && (
        <QrDialog
          name={chosen.name}
          amount={amount}
          attempt={attempt}
          onRenew={start}
          onCheck={() => sale && watchOrder(sale)}
          onClose={() => setProgress({})}
        />
      )}
    </Surface>
  );
}
