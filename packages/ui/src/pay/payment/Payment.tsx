import type { PayMethod } from '@baodan/api-client';
import { Check } from 'lucide';
import { useContext, useEffect, useId, useRef, useState } from 'react';
import { toFailure } from '../../base/calls/failure';
import { formatAmount } from '../../base/language/format';
import { AtDesk } from '../../base/provider/at-desk';
import { Surface, type SurfaceProps } from '../../base/theme/Surface';
import { Button } from '../../controls/Button';
import { ErrorText } from '../../controls/ErrorText';
import { Icon } from '../../controls/Icon';
import { Note } from '../../controls/Note';
import { Card, Stack, Title } from '../../controls/layout';
import { lazyPart } from '../../controls/lazy-part';
import { useWhenChanged } from '../../controls/use-when-changed';
import { RareCharacters } from '../../fields/person/RareCharacters';
import { focusPath } from '../../order/Part';
import { travellersOf, type OrderDraft } from '../../order/draft';
import { payOrder } from '../../order/pay';
import type { Pay, PaymentRequest } from '../../order/pay-function';
import { emit } from '../../order/sale';
import { useAloneOnly, useIsHandedOver, useSale, useSaleState } from '../../order/use-sale';
import { Methods } from './Methods';
import { ownFailure } from './own-failure';
import { PayDialog } from './PayDialog';
import { useText } from './texts';
import { usePayment } from './usePayment';

const Gates = lazyPart(async () => (await import('../gates/Gates')).Gates);

const namesIn = (draft: OrderDraft) =>
  [draft.holder, ...travellersOf(draft).flatMap((one) => [one, ...(one.beneficiaries ?? [])])].map(
    ({ name }) => name,
  );

export interface PaymentProps extends SurfaceProps {
  methods?: PayMethod[];
  /** In yuan. */
  amount?: number;
  pay?: Pay;
  /** Whether it is paid, if you keep that. Back at `false`, it takes another payment. */
  paid?: boolean;
  onPaid?: () => void;
}

/** The choice of method, and the dialog that takes the payment. */
export function Payment(props: PaymentProps) {
  return <Paying {...props} isBrief={false} />;
}

/** With `isBrief`, a buyer who could pay in another way sees a balance or a voucher only on asking. */
export function Paying({
  className,
  ref,
  disabled,
  isBrief,
  ...props
}: PaymentProps & { isBrief: boolean }) {
  const t = useText();
  const titleId = useId();
  const sale = useSale();
  useAloneOnly(props, 'methods', 'amount', 'pay');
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
    sale ? toFailure : ownFailure,
  );
  const isPaid =
    useSaleState(({ step }) => step === 'result') ?? props.paid ?? state.status === 'paid';
  const isRefunded = useSaleState(({ refunded }) => Boolean(refunded));
  const isHandedOver = useIsHandedOver();
  const [chosenCode, choose] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const [startedWith, setStartedWith] = useState<string>();
  const usual = methods.filter(({ kind }) => kind === 'qr' || kind === 'redirect');
  const listed = !useContext(AtDesk) && isBrief && usual.length > 0 ? usual : methods;
  const chosen =
    methods.find(({ payMethod }) => payMethod === chosenCode) ??
    (sale || listed.length === 1 ? listed[0] : undefined);

  useWhenChanged(saved ?? amount, () => setOpen(false));
  // In an order the result takes over.
  useWhenChanged(isPaid, () => {
    if (sale || !isPaid) setOpen(false);
    if (!isPaid) reset();
  });

  const told = useRef<string>(undefined);
  /** Of each one that is chosen, and of the first if it is simply taken. */
  function tellOf({ payMethod }: PayMethod) {
    if (sale && told.current !== payMethod) emit(sale, { type: 'method', detail: { payMethod } });
    told.current = payMethod;
  }

  function begin(request: PaymentRequest) {
    setStartedWith(request.payMethod);
    start(request);
  }

  function open() {
    if (chosen) tellOf(chosen);
    setOpen(true);
    const isUnderWay =
      startedWith === chosen?.payMethod && ['starting', 'waiting'].includes(state.status);
    if (!isUnderWay && (chosen?.kind === 'qr' || chosen?.kind === 'redirect'))
      begin({ payMethod: chosen.payMethod });
  }

  if (isRefunded || isHandedOver) return null;
  return (
    <Surface {...{ className, ref, disabled }}>
      <Stack>
        {saved && !isPaid && <RareCharacters names={namesIn(saved.draft)} />}
        {saved && isGated && (
          <Gates
            key={saved.revision}
            revision={saved.revision}
            policyId={saved.policyId}
            orderToken={saved.orderToken}
            onClear={() => setCleared(saved)}
          />
        )}
        <Card ref={card}>
          <Title id={titleId}>{t('title')}</Title>
          <Methods
            titleId={titleId}
            methods={listed}
            others={methods.filter((method) => !listed.includes(method))}
            chosen={chosen}
            onChoose={(method) => {
              choose(method.payMethod);
              tellOf(method);
              setOpen(false);
            }}
          />
          {isOpen && !chosen && <ErrorText>{t('noMethod')}</ErrorText>}
          {isPaid ? (
            <Note $tone="good">
              <Icon of={Check} /> {t('paid')}
            </Note>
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
