import {
  exportCertificate,
  exportInvoice,
  exportPolicy,
  getPolicy,
  type Policy,
} from '@baodan/api-client';
import { traitsOf } from '@baodan/validators';
import { useEffect, useMemo, useState } from 'react';
import { useRequest } from '../../base/calls/use-request';
import { formatAmount } from '../../base/language/format';
import type { Api } from '../../base/provider/use-api';
import { Button } from '../../controls/Button';
import { FailureNote } from '../../controls/FailureNote';
import { Note } from '../../controls/Note';
import { Row, Soft } from '../../controls/layout';
import { useWhenChanged } from '../../controls/use-when-changed';
import { CancelDialog } from './CancelDialog';
import { CorrectionDialog } from './CorrectionDialog';
import { InvoiceDialog } from './InvoiceDialog';
import { NameDialog } from './NameDialog';
import { OpenChangeDialog } from './OpenChangeDialog';
import { TransferNote } from './RefundAccountDialog';
import { UnpaidChange } from './UnpaidChange';
import { useText } from './texts';
import { useChangeNews } from './use-change-news';

type Purpose = 'invoice' | 'update' | 'reissue' | 'correct' | 'rename' | 'cancel';

const LOOK_AGAIN_MS = 3_000;

interface PolicyActionsProps {
  api: Api;
  policyNo: string;
  onChange: () => void;
  onClaims: () => void;
}

/** What can be done with a policy, as far as its state allows. */
export function PolicyActions({ api, policyNo, onChange, onClaims }: PolicyActionsProps) {
  const t = useText();
  const loaded = useRequest(
    useMemo(
      () => (signal: AbortSignal) => api(getPolicy, { policyNo }, { signal }),
      [api, policyNo],
    ),
  );
  const { value: policy, askAgain } = loaded;
  const [open, setOpen] = useState<Purpose>();
  const [news, setNews] = useState<string>();
  const [isPaying, setPaying] = useState(false);
  const outcome = useChangeNews(policy, onChange);
  useWhenChanged(outcome, (next) => next && setNews(undefined));
  const { run, loading: isPreparing, failure = loaded.failure } = useRequest();
  const download = (link: () => Promise<string>) => run(async () => location.assign(await link()));

  const isWaiting =
    policy?.state === 'cancelling' ||
    policy?.openChange?.status === 'paid' ||
    policy?.invoices.some(({ status }) => status === 'requested');
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(askAgain, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  });

  function finish(words?: string) {
    setOpen(undefined);
    setNews(words);
    askAgain();
    onChange();
  }

  function dialogFor(purpose: Purpose, shown: Policy) {
    const props = { api, policy: shown, onStale: askAgain, onEnd: finish };
    if (shown.openChange && ['correct', 'rename', 'cancel'].includes(purpose))
      return <OpenChangeDialog {...props} title={t(purpose)} />;
    if (purpose === 'correct')
      return <CorrectionDialog {...props} onUnpaid={() => setPaying(true)} />;
    if (purpose === 'rename') return <NameDialog {...props} />;
    return purpose === 'cancel' ? (
      <CancelDialog {...props} />
    ) : (
      <InvoiceDialog {...props} purpose={purpose} />
    );
  }

  const offer = (name: Purpose, isAllowed: (policy: Policy) => boolean) =>
    policy &&
    !policy.erased &&
    isAllowed(policy) && (
      <Button aria-haspopup="dialog" onClick={() => setOpen(name)}>
        {t(name)}
      </Button>
    );
  const words = news ?? (outcome && t(outcome));
  const { refund = 0, lastDay } = policy?.cancellation ?? {};
  return (
    <>
      {words && (
        <Note $tone={words === t('notChanged') ? 'warn' : 'good'} role="status">
          {words}
        </Note>
      )}
      {policy?.openChange?.status === 'unpaid' && (
        <UnpaidChange
          {...{ api, policy, isPaying }}
          change={policy.openChange}
          onPaying={setPaying}
          onStale={askAgain}
        />
      )}
      {(policy?.state === 'cancelling' || policy?.state === 'cancelled') && (
        <Note $tone="warn" role="status">
          {t(
            policy.state === 'cancelled' && (policy.transfer || refund === 0)
              ? 'ended'
              : policy.state,
            { refund: formatAmount(refund) },
          )}{' '}
          {lastDay && t('coveredUntil', { lastDay })}
        </Note>
      )}
      {policy?.transfer && (
        <TransferNote api={api} of={{ policyNo }} transfer={policy.transfer} onSaved={askAgain} />
      )}
      {policy?.invoices.map(({ invoiceId, status, amount }) => (
        <Row key={invoiceId}>
          <Soft>{t(status, { amount: formatAmount(amount) })}</Soft>
          {status === 'issued' && policy.erased !== 'holder' && (
            <Button
              look="link"
              onClick={() => download(() => api(exportInvoice, { policyNo, invoiceId }))}
            >
              {t('downloadInvoice')}
            </Button>
          )}
        </Row>
      ))}
      <Row>
        {!policy?.erased && (
          <Button look="primary" onClick={() => download(() => api(exportPolicy, { policyNo }))}>
            {t('download')}
          </Button>
        )}
        {policy?.hasSeparateCertificate && !policy.erased && (
          <Button onClick={() => download(() => api(exportCertificate, { policyNo }))}>
            {t('downloadCertificate')}
          </Button>
        )}
        {offer('invoice', ({ uninvoiced }) => uninvoiced > 0)}
        {offer('update', ({ invoices }) => invoices.some(({ status }) => status === 'requested'))}
        {offer('reissue', ({ invoices }) => invoices.some(({ status }) => status === 'issued'))}
        {offer(
          'correct',
          ({ state, family }) =>
            (state === 'waiting' || state === 'inForce') && Boolean(traitsOf(family).isTrip),
        )}
        {offer('rename', ({ state }) => state === 'waiting' || state === 'inForce')}
        {policy && policy.state !== 'waiting' && (policy.state !== 'cancelled' || lastDay) && (
          <Button onClick={onClaims}>{t('claims')}</Button>
        )}
        {offer('cancel', ({ state }) => state === 'waiting' || state === 'inForce')}
      </Row>
      {isPreparing && <Soft role="status">{t('preparing')}</Soft>}
      {failure && <FailureNote failure={failure} />}
      {open && policy && dialogFor(open, policy)}
    </>
  );
}
