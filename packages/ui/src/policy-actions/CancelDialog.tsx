import { cancelPolicy, type Cancellation } from '@baodan/api-client';
import { ActionForm } from '../controls/ActionForm';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Soft } from '../controls/layout';
import { Note } from '../controls/Note';
import { Pairs, type Pair } from '../controls/Pairs';
import { Price } from '../controls/Price';
import { formatAmount } from '../language/format';
import type { PolicyDialogProps } from './dialog-props';
import { useText } from './texts';

/** The refund, step by step. */
export function RefundWorking({ cancellation }: { cancellation: Cancellation }) {
  const t = useText();
  const {
    paid,
    days,
    daysUsed,
    noticeDays,
    basis,
    noRefundAfterDays = 0,
    refund,
    lastDay,
  } = cancellation;
  const steps: Pair[] = [
    [t('days'), days],
    [t('daysUsed'), daysUsed],
    ...(noticeDays > 0 ? [[t('noticeDays'), noticeDays] as Pair] : []),
    [t('formula'), `¥${formatAmount(paid)} × (1 − ${daysUsed + noticeDays} ÷ ${days}) × 90%`],
  ];
  return (
    <>
      <Soft>{t(basis, { days: noRefundAfterDays })}</Soft>
      <Pairs
        pairs={[
          [t('paid'), `¥${formatAmount(paid)}`],
          ...(basis === 'unusedDays' ? steps : []),
          [t('refund'), <Price yuan={refund} />],
        ]}
      />
      <Note $tone="warn">
        {lastDay ? t('coveredUntil', { lastDay }) : t('neverCovered')} {t('final')}
      </Note>
    </>
  );
}

export function CancelDialog({
  api,
  policy: { policyNo, cancellation },
  onStale,
  onEnd,
}: PolicyDialogProps) {
  const t = useText();
  if (!cancellation) return null;
  const cancel = () =>
    api(cancelPolicy, { policyNo, refund: cancellation.refund })
      .then(() => onEnd())
      .finally(onStale);
  return (
    <Dialog title={t('cancel')} width={480} onClose={() => onEnd()}>
      <ActionForm
        action={t('confirmCancel')}
        onSubmit={cancel}
        beside={<Button onClick={() => onEnd()}>{t('keep')}</Button>}
      >
        <RefundWorking cancellation={cancellation} />
      </ActionForm>
    </Dialog>
  );
}
