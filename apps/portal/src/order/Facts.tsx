import type { OrderDetails, Policy } from '@baodan/api-client';
import { formatPeriod, Pairs, Small, useSettings, type Pair } from '@baodan/ui/internal/shell';
import { yuan } from '../shell/format';
import { withDetail } from '../shell/Table';
import { useText } from './texts';

/** A `policy` has its own number, dates and premium, which may not be its order's. */
export function Facts({ order: own, policy }: { order: OrderDetails; policy?: Policy }) {
  const { policyNo, startDate, endDate } = policy ?? own;
  const order = { ...own, policyNo, startDate, endDate };
  const premium = policy ? policy.cancellation?.paid : order.totalPremium;
  const t = useText();
  const { language } = useSettings();
  const pairs: Pair[] = [
    [t('number'), !policy && <Small key="id">{order.policyId}</Small>],
    [t('policyNo'), order.policyNo],
    [t('product'), withDetail(order.productName, order.planName)],
    [t('holder'), order.holderName && withDetail(order.holderName, order.holderIdNumber)],
    [t('period'), order.startDate && order.endDate && formatPeriod(order, language)],
    [t('headcount'), !policy && order.headcount],
    [t('premium'), premium !== undefined && yuan(premium)],
    [t('channel'), [order.channelId, ...Object.values(order.utm)].filter(Boolean).join(' · ')],
  ];
  return <Pairs pairs={pairs.filter(([, value]) => Boolean(value))} />;
}
