import type { OrderStatus, Policy } from '@baodan/api-client';
import type { StatusLook } from '../../controls/StatusTag';

/** Of an order's statuses and a policy's states. No two ways of ending look alike. */
export const STATUS_LOOKS: Record<OrderStatus | Policy['state'], StatusLook> = {
  draft: { $tone: 'plain', $hollow: true },
  underwriting: { $tone: 'warn' },
  'awaiting-upload': { $tone: 'warn' },
  unpaid: { $tone: 'warn' },
  paid: { $tone: 'warn' },
  cancelling: { $tone: 'warn' },
  issued: { $tone: 'good' },
  inForce: { $tone: 'good' },
  waiting: { $tone: 'good', $hollow: true },
  cancelled: { $tone: 'danger' },
  declined: { $tone: 'danger', $hollow: true },
  refunded: { $tone: 'warn', $hollow: true },
  closed: { $tone: 'plain' },
  expired: { $tone: 'plain', $hollow: true },
};
