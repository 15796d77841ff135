import type { OrderDetails } from '@baodan/api-client';
import { formatPeriod, Pairs, Small, useSettings, type Pair } from '@baodan/ui/internal/shell';
import { yuan } from '../shell/format';
import { withDetail } from '../shell/Table';
import { useText } from './texts';

/** A policy has its own number and dates, and its order's people and premium may not be its own. */
export function Facts({ order, isOfPolicy }: { order: OrderDetails; isOfPolicy?: boolean }) {
  const t = useText();
  const { language } = useSettings();
  const pairs: Pair[] = [
    [t('number'), !isOfPolicy && <Small key="id">{order.policyId}</Small>],
    [t('policyNo'), order.policyNo],
    [t('product'), withDetail(order.productName, order.planName)],
    [t('holder'), order.holderName && withDetail(order.holderName, order.holderIdNumber)],
    [t('period'), order.startDate && order.endDate && formatPeriod(order, language)],
    [t('headcount'), !isOfPolicy && order.headcount],
    [t('premium'), !isOfPolicy && yuan(order.totalPremium)],
    [t('channel'), [order.channelId, ...Object.values(order.utm)].filter(Boolean).join(' · ')],
  ];
  return <Pairs pairs={pairs.filter(([, value]) => Boolean(value))} />;
}
