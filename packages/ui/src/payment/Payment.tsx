import type { PayMethod } from '@baodan/api-client';
import { useEffect, useId, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { choiceBox, Tick } from '../controls/Choice';
import { ErrorText } from '../controls/Field';
import { Card, Small, Stack, Title } from '../controls/layout';
import { lazyPart } from '../controls/lazy-part';
import { Note } from '../controls/Note';
import { useWhenChanged } from '../controls/use-when-changed';
import { formatAmount } from '../language/format';
import { focusPath } from '../order/Part';
import { payOrder } from '../order/pay';
import type { Pay, PaymentRequest } from '../order/pay-function';
import { useSale, useSaleState } from '../order/use-sale';
import { Surface, type SurfaceProps } from '../theme/Surface';
import { space } from '../theme/tokens';
import { PayDialog } from './PayDialog';
import { useText } from './texts';
import { usePayment } from './usePayment';

const Gates = lazyPart(async () => (await import('../gates/Gates')).Gates);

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
  pay?: Pay;
  onPaid?: () => void;
}

/** The choice of method, and the dialog that takes the payment. */
export function Payment({ className, ref, disabled, ...props }: PaymentProps) {
  const t = useText();
  const titleId = useId();
  const sale = useSale();
  const methods = useSaleState(({ offer }) => offer?.payMethods) ?? props.methods ?? [];
  const saved = useSaleState((all) =>
    all.step === 'pay' || all.step === 'result' ? all.saved : undefined,
  );
  const [cleared, setCleared] = useState<unknown>();
  const hasGates = useSaleState(({ offer, step }) => step === 'pay' && offer?.rules.hasGates);
  const isGated = Boolean(hasGates) && cleared !== saved;
  const isTooSoon = Boolean(sale) && (!saved || isGated);
  const card = useRef<HTMLDivElement>(null);
  const wanted = useSaleState((all) => all.wanted);
  useEffect(() => void (wanted && focusPath(card.current, wanted.path)), [wanted]);
  const amount = saved?.quote.totalPremium ?? props.amount ?? 0;
  const { state, start, reset } = usePayment(
    sale ? (request) => payOrder(sale, request) : props.pay,
    saved ?? amount,
    props.onPaid,
  );
  const isPaid = useSaleState(({ step }) => step === 'result') ?? state.status === 'paid';
  const isRefunded = useSaleState(({ refunded }) => Boolean(refunded));
  const [chosenCode, choose] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const [startedWith, setStartedWith] = useState<string>();
  const chosen =
    methods.find(({ payMethod }) => payMethod === chosenCode) ??
    (sale || methods.length === 1 ? methods[0] : undefined);

  useWhenChanged(saved ?? amount, () => setOpen(false));
  // In an order the result takes over.
  useWhenChanged(isPaid, () => {
    if (sale) setOpen(false);
    if (!isPaid) reset();
  });

  function begin(request: PaymentRequest) {
    setStartedWith(request.payMethod);
    start(request);
  }

  function open() {
    setOpen(true);
    const isUnderWay =
      startedWith === chosen?.payMethod && ['starting', 'waiting'].includes(state.status);
    if (!isUnderWay && (chosen?.kind === 'qr' || chosen?.kind === 'redirect'))
      begin({ payMethod: chosen.payMethod });
  }

  if (isRefunded) return null;
  return (
    <Surface {...{ className, ref, disabled }}>
      <Stack>
        {saved && isGated && (
          <Gates
            policyId={saved.policyId}
            orderToken={saved.orderToken}
            onClear={() => setCleared(saved)}
          />
        )}
        <Card ref={card}>
          <Title id={titleId}>{t('title')}</Title>
          <Stack $gap={3} role="radiogroup" aria-labelledby={titleId}>
            {methods.map((method) => (
              <Method
                key={method.payMethod}
                data-state={method === chosen ? 'checked' : 'unchecked'}
              >
                <Tick
                  type="radio"
                  name={titleId}
                  checked={method === chosen}
                  onChange={() => {
                    choose(method.payMethod);
                    setOpen(false);
                  }}
                />
                <b>{method.name}</b> <Small as="span">{t(method.kind)}</Small>
              </Method>
            ))}
          </Stack>
          {isOpen && !chosen && <ErrorText>{t('noMethod')}</ErrorText>}
          {isPaid ? (
            <Note $tone="good">✓ {t('paid')}</Note>
          ) : (
            <Button look="primary" data-path="payment" disabled={isTooSoon} onClick={open}>
              {isTooSoon && !saved ? t('tooSoon') : t('pay', { amount: formatAmount(amount) })}
            </Button>
          )}
        </Card>
      </Stack>
      {isOpen && chosen && (
        <PayDialog
          method={chosen}
          amount={amount}
          // What became of an attempt by another method is not this one's news, unless it paid.
          state={isPaid || startedWith === chosen.payMethod ? state : { status: 'idle' }}
          onStart={begin}
          onClose={() => setOpen(false)}
        />
      )}
    </Surface>
  );
}
