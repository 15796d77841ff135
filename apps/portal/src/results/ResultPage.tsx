import {
  getPolicyResult,
  noticeText,
  PAYMENT_POLLING,
  poll,
  WAITING_POLLING,
} from '@baodan/api-client';
import {
  Button,
  FailureNote,
  useAction,
  useAnswer,
  useServer,
  useSettings,
  WechatDownloadNote,
} from '@baodan/ui/internal/shell';
import { useMemo } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { pathWith } from '../shell/page-url';
import { PageLink } from '../shell/PageLink';
import { Outcome } from './Outcome';
import { useText } from './texts';
import { useAgainLink } from './use-again-link';

/** Whatever the address says of an order, this asks the server. It moves to the waiting page when that takes long. */
export function ResultPage({ isWaiting = false }: { isWaiting?: boolean }) {
  const [t, api] = [useText(), useServer()];
  const { client, language } = useSettings();
  const [query] = useSearchParams();
  const { search, ...location } = useLocation();
  const state = location.state as { orderToken?: string } | null;
  const [policyId, orderToken] = [query.get('policyId'), state?.orderToken];
  const again = useAgainLink();
  const { run, failure: notDownloaded } = useAction();
  const { value, failure, askAgain } = useAnswer(
    useMemo(() => {
      if (!client || !policyId) return undefined;
      return async (signal: AbortSignal) => {
        const ask = () =>
          client.send(getPolicyResult, { policyId }, { orderToken, signal, quiet: true });
        return (
          (await poll(ask, isWaiting ? WAITING_POLLING : PAYMENT_POLLING, signal))?.content ??
          'not yet'
        );
      };
    }, [client, policyId, orderToken, isWaiting]),
  );

  if (!policyId)
    return (
      <Outcome tone="bad" title={t('noOrder')} next={t('noOrderNext')}>
        <PageLink to="/order">{t('orders')}</PageLink>
      </Outcome>
    );
  if (failure?.code === 'refused')
    return (
      <Navigate
        replace
        to={pathWith('/result-fail', { ...Object.fromEntries(query), errorTip: failure.message })}
      />
    );
  if (isWaiting ? typeof value === 'object' : value === 'not yet')
    return (
      <Navigate replace to={(isWaiting ? '/result' : '/result-waiting') + search} state={state} />
    );
  if (typeof value !== 'object')
    return (
      <Outcome
        tone="waiting"
        title={t(isWaiting ? 'waiting' : 'checking')}
        detail={noticeText('paymentPending', language)}
        next={t('waitingNext')}
      >
        {failure && <FailureNote failure={failure} onRetry={askAgain} />}
      </Outcome>
    );

  // A link to the PDF expires, and this page may have been left open.
  const download = async () =>
    window.location.assign(
      (await api(getPolicyResult, { policyId }, { orderToken })).pdfUrl ?? value.pdfUrl ?? '',
    );
  return (
    <Outcome
      tone="good"
      title={t('issued')}
      detail={
        <>
          {t('policyNo')} <b>{value.policyNo}</b>
        </>
      }
      next={t('issuedNext')}
    >
      {value.pdfUrl && (
        <Button look="primary" onClick={() => run(download)}>
          {t('download')}
        </Button>
      )}
      <PageLink to={pathWith('/policyInfo/index', { policyId })}>{t('policy')}</PageLink>
      {again && <PageLink to={again}>{t('again')}</PageLink>}
      {notDownloaded && <FailureNote failure={notDownloaded} />}
      <WechatDownloadNote />
    </Outcome>
  );
}
