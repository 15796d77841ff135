import { HttpError, listOwnOrders, reopenOrder, type FoundOrder } from '@baodan/api-client';
import { useMemo } from 'react';
import { Button } from '../controls/Button';
import { FailureNote } from '../controls/FailureNote';
import { Card, Row, Soft, Spread, Tag, Title } from '../controls/layout';
import { Pairs, type Pair } from '../controls/Pairs';
import { useAction } from '../controls/use-action';
import { useLatest } from '../controls/use-latest';
import { WechatDownloadNote } from '../controls/WechatDownloadNote';
import { formatAmount, formatList, formatPeriod } from '../language/format';
import { useAnswer } from '../order/use-answer';
import { PolicyActions } from '../policy-actions/PolicyActions';
import { useText as useStatuses } from '../policy-actions/status-texts';
import { useSettings } from '../provider/settings';
import type { Api } from '../provider/use-api';
import { useText } from './texts';
import { useProvingApi } from './useProvingApi';

function OwnOrder({
  order,
  onChange,
  ...props
}: {
  order: FoundOrder;
  api: Api;
  onChange: () => void;
}) {
  const [t, status] = [useText(), useStatuses()];
  const { language } = useSettings();
  const { policyId, policyNo } = order;
  const [api, codeDialog] = useProvingApi(props.api, policyId);
  const { run, busy, failure } = useAction();
  const reopen = async () => location.assign(await api(reopenOrder, { policyId }));
  const pairs: Pair[] = [
    [t('policyNo'), policyNo],
    [t('insurer'), order.underCompany],
    [t('period'), formatPeriod(order, language)],
    [t('insured'), formatList(order.insuredNames, language)],
    [t('premium'), `¥${formatAmount(order.totalPremium)}`],
  ];
  return (
    <Card role="group" aria-label={policyNo ?? order.productName}>
      <Spread>
        <Title>
          {order.productName} · {order.planName}
        </Title>
        <Tag>{status(order.status)}</Tag>
      </Spread>
      <Pairs pairs={pairs.filter(([, value]) => Boolean(value))} />
      {policyNo && <PolicyActions api={api} policyNo={policyNo} onChange={onChange} />}
      {order.status === 'paid' && (
        <Row>
          <Soft>{t('issuing')}</Soft>
          <Button onClick={onChange}>{t('refresh')}</Button>
        </Row>
      )}
      {(order.status === 'unpaid' || order.status === 'underwriting') && (
        <Row>
          <Button look="primary" disabled={busy} onClick={() => run(reopen)}>
            {t('reopen')}
          </Button>
        </Row>
      )}
      {failure && <FailureNote failure={failure} />}
      {codeDialog}
    </Card>
  );
}

interface OwnOrdersProps {
  api: Api;
  token: string;
  orders: FoundOrder[];
  onExpire: () => void;
}

/** The lookup's token lives here, and nowhere that outlasts the page. */
export function OwnOrders({ api: plain, token, orders: first, onExpire }: OwnOrdersProps) {
  const t = useText();
  const expire = useLatest(onExpire);
  const api = useMemo(
    (): Api => (call, input, options) =>
      plain(call, input, { ...options, token }).catch((error: unknown) => {
        if (error instanceof HttpError && error.status === 401) expire.current();
        throw error;
      }),
    [plain, token, expire],
  );
  const { value: orders = first, askAgain } = useAnswer(
    useMemo(() => (signal: AbortSignal) => api(listOwnOrders, {}, { signal }), [api]),
  );
  return (
    <>
      <Soft role="status">{t('found', { count: orders.length })}</Soft>
      <WechatDownloadNote />
      {orders.map((order) => (
        <OwnOrder key={order.policyId} {...{ order, api }} onChange={askAgain} />
      ))}
    </>
  );
}
