import {
  ApiError,
  getPolicyResult,
  noticeText,
  PAYMENT_POLLING,
  poll,
  RETURN_CODE,
  WAITING_POLLING,
} from '@baodan/api-client';
import { Button } from '@baodan/ui';
import {
  FailureNote,
  formatOrderNo,
  useRequest,
  useServer,
  useSettings,
  WayBack,
  WechatDownloadNote,
} from '@baodan/ui/internal/shell';
import { useMemo, useState } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { PageLink } from '../shell/PageLink';
import { pathWith } from '../shell/page-url';
import { Outcome } from './Outcome';
import { tokenOf } from './ToResult';
import { againLinkIn, failurePathFrom } from './result-address';
import { useText } from './texts';

/** Whatever the address says of an order, this asks the server. It moves to the waiting page when that takes long. */
export function ResultPage({ isWaiting = false }: { isWaiting?: boolean }) {
  const [t, api] = [useText(), useServer()];
  const { client, language } = useSettings();
  const [query] = useSearchParams();
  const { search, ...location } = useLocation();
  const state = location.state as { wasSoldHere?: boolean } | null;
  const policyId = query.get('policyId');
  const [kept] = useState(() => tokenOf(policyId));
  const orderToken = kept?.orderToken;
  const again = againLinkIn(query);
  const { run, failure: notDownloaded } = useRequest();
  const { value, failure, askAgain } = useRequest(
    useMemo(() => {
      if (!client || !policyId) return undefined;
      return async (signal: AbortSignal) => {
        const ask = () =>
          client.send(getPolicyResult, { policyId }, { orderToken, signal, quiet: true });
        return poll(ask, isWaiting ? WAITING_POLLING : PAYMENT_POLLING, signal).then(
          (reply) => reply?.content ?? ('not yet' as const),
          (error: unknown) => {
            if (error instanceof ApiError && error.returnCode === RETURN_CODE.notFound)
              return 'unknown' as const;
            throw error;
          },
        );
      };
    }, [client, policyId, orderToken, isWaiting]),
  );

  if (!policyId || value === 'unknown')
    return (
      <Outcome tone="bad" title={t(policyId ? 'unknownOrder' : 'noOrder')} next={t('noOrderNext')}>
        <PageLink to="/order">{t('orders')}</PageLink>
      </Outcome>
    );
  // Whoever sold it has left, or it was long ago.
  if (state?.wasSoldHere && !kept)
    return <Navigate replace to={pathWith('/policyInfo/index', { policyId })} />;
  if (failure?.code === 'refused')
    return <Navigate replace to={failurePathFrom(query, failure.message)} />;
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
          <br />
          {t('orderNo')} {formatOrderNo(value.orderNo)}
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
      <WayBack query={query} paidId={policyId} />
      {again && <PageLink to={again}>{t('again')}</PageLink>}
      {notDownloaded && <FailureNote failure={notDownloaded} />}
      <WechatDownloadNote />
    </Outcome>
  );
}
