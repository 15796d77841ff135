import type { Funnel, SalesFigures } from '@baodan/api-client/internal/office';
import { toYuan } from '../../platform/money';
import type { StaffViewer } from '../../sellers/logins/viewer';
import type { Totals } from './read-totals';

const EARNINGS = { operator: 'brokerFen', channel: 'earnerFen', seller: 'sellerFen' } as const;

/** The one place where it is decided whose commission a role is shown. */
export const figuresFor = ({ role }: StaffViewer, totals: Totals): SalesFigures => ({
  netPremium: toYuan(totals.premiumFen - totals.refundFen),
  refunds: toYuan(totals.refundFen),
  policies: totals.policies,
  commission: toYuan(totals[EARNINGS[role]]),
  ...(role === 'operator' && { payout: toYuan(totals.earnerFen) }),
});

export const hasSales = ({ premiumFen, refundFen, brokerFen, earnerFen, policies }: Totals) =>
  [premiumFen, refundFen, brokerFen, earnerFen, policies].some(Boolean);

export const largestFirst = <Row extends SalesFigures & { name: string }>(rows: Row[]) =>
  rows.toSorted((a, b) => b.netPremium - a.netPremium || a.name.localeCompare(b.name));

/** Whoever took a step has taken those before it, even where no page of ours was there to count them. */
export const funnelOf = ({ priced, agreed, placed, paid }: Totals): Funnel => ({
  priced: Math.max(priced, agreed, placed, paid),
  agreed: Math.max(agreed, placed, paid),
  placed: Math.max(placed, paid),
  paid,
});
