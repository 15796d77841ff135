import type { ListedRecord } from '@baodan/api-client';
import { STATUS_LOOKS, StatusTag, useStatusText } from '@baodan/ui/internal/shell';
import { useText } from './texts';

const OF_POLICIES = ['waiting', 'inForce', 'expiring', 'expired', 'cancelling'] as const;

type OfPolicy = (typeof OF_POLICIES)[number];

export type StatusCode = ListedRecord['status'] | OfPolicy;

const isOfPolicy = (status: StatusCode): status is OfPolicy =>
  OF_POLICIES.some((one) => one === status);

export function useStatusName() {
  const [t, ofOrder] = [useText(), useStatusText()];
  return (status: StatusCode) => (isOfPolicy(status) ? t(status) : ofOrder(status));
}

export function Status({ status }: Pick<ListedRecord, 'status'>) {
  return <StatusTag {...STATUS_LOOKS[status]}>{useStatusName()(status)}</StatusTag>;
}
