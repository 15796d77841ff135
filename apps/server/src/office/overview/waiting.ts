import type { RecordKind } from '@baodan/api-client';
import type { Waiting } from '@baodan/api-client/internal/office';
import { addDays, chinaDate } from '@baodan/validators';
import { and, between, eq, sql } from 'drizzle-orm';
import { AWAITS_REVIEW, companies } from '../../intake/companies/tables';
import { refunds } from '../../money/payments/tables';
import { countFailingJobs } from '../../platform/jobs/failing-jobs';
import { countWaiting } from '../../policies/claims/describe-claim';
import { invoices } from '../../policies/invoices/tables';
import { policies } from '../../sales/cover/tables';
import { orders } from '../../sales/orders/tables';
import { visibleTo } from '../../sales/orders/visible';
import type { StaffViewer } from '../../sellers/logins/viewer';
import type { Context } from '../context';
import { countOpenDifferences } from '../reconciliation/open-differences';
import { countOverdueOrders } from '../reconciliation/overdue-orders';
import { EXPIRING_DAYS, filtered } from '../records/filter';
import { partyOf } from '../statements/own-party';
import { unsettledMonths } from '../statements/unsettled';

type Count = number | Omit<Waiting, 'kind'>;
type Counter = (context: Context, viewer: StaffViewer) => PromiseLike<Count>;

/** These lists grow with the business, so counting them stops here. */
const MOST = 99;

const upToMost = ({ length }: unknown[]): Count =>
  length > MOST ? { count: MOST, hasMore: true } : length;

const listed = async (context: Context, viewer: StaffViewer, kind: RecordKind, status: string) =>
  and(visibleTo(viewer), await filtered(context, kind, { status }));

const ordersThatAre =
  (status: string): Counter =>
  async (context, viewer) =>
    context.db
      .select({ id: orders.id })
      .from(orders)
      .where(await listed(context, viewer, 'orders', status))
      .limit(MOST + 1)
      .then(upToMost);

const ending: Counter = async (context, viewer) => {
  const today = chinaDate(context.now());
  // Only a trip's end can move, so these are found in the index `orders_ending`, past all trips.
  const isInIndex = and(
    sql`${orders.status} = 'issued' and ${orders.kind} = 'new'`,
    between(orders.endDate, today, addDays(today, EXPIRING_DAYS)),
  );
  return context.db
    .select({ id: policies.id })
    .from(orders)
    .innerJoin(policies, eq(policies.orderId, orders.id))
    .where(and(isInIndex, await listed(context, viewer, 'policies', 'expiring')))
    .orderBy(orders.family, orders.endDate)
    .limit(MOST + 1)
    .then(upToMost);
};

const unsettled: Counter = async (context, viewer) => {
  const months = await unsettledMonths(context, partyOf(viewer));
  return { count: months.length, month: months[0] };
};

type Counters = Partial<Record<Waiting['kind'], Counter>>;

const OF_OPERATORS: Counters = {
  overdue: countOverdueOrders,
  jobs: countFailingJobs,
  differences: ({ db }) => countOpenDifferences(db),
  refunds: ({ db }) => db.$count(refunds, eq(refunds.status, 'awaiting-transfer')),
  claims: ({ db }) => countWaiting(db),
  invoices: ({ db }) => db.$count(invoices, eq(invoices.status, 'requested')),
  certificates: ({ db }) => db.$count(companies, AWAITS_REVIEW),
  unsettled,
  ending,
};

const OF_THOSE_WHO_SELL: Counters = {
  unpaid: ordersThatAre('unpaid'),
  unstamped: ordersThatAre('awaiting-upload'),
  ending,
  unsettled,
};

export function waitingFor(context: Context, viewer: StaffViewer): Promise<Waiting[]> {
  const counters = viewer.role === 'operator' ? OF_OPERATORS : OF_THOSE_WHO_SELL;
  return Promise.all(
    (Object.entries(counters) as [Waiting['kind'], Counter][]).map(async ([kind, counter]) => {
      const count = await counter(context, viewer);
      return { kind, ...(typeof count === 'number' ? { count } : count) };
    }),
  );
}
