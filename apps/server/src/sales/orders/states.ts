import type { OrderStatus } from '@baodan/api-client';
import { addDays, startOfChinaDate } from '@baodan/validators';
import { and, eq, sql } from 'drizzle-orm';
import type { Transaction } from '../../platform/database/open-database';
import { preparedWrite } from '../../platform/database/prepared';
import { Refusal } from '../../platform/http/refusal';
import type { Localized } from '../../platform/localized';
import { orders, type Order } from './tables';

const NEXT: Record<OrderStatus, readonly OrderStatus[]> = {
  draft: ['draft', 'underwriting', 'awaiting-upload', 'unpaid', 'closed'],
  underwriting: ['unpaid', 'declined', 'closed', 'draft'],
  'awaiting-upload': ['underwriting', 'unpaid', 'closed', 'draft'],
  unpaid: ['paid', 'closed', 'draft'],
  paid: ['issued', 'refunded'],
  issued: ['cancelled'],
  declined: ['draft', 'closed'],
  closed: [],
  refunded: [],
  cancelled: [],
};

const ALREADY_PAID = {
  zh: '订单已支付，不能修改或再次支付。请查询保单后下载或变更',
  en: 'This order is already paid, so it cannot be changed or paid again. Look up the policy to download or change it.',
};
const NOT_PLACED = {
  zh: '订单尚未提交，请先完成投保',
  en: 'This order has not been placed yet. Finish it first.',
};
export const NOT_STAMPED = {
  zh: '请先上传盖章的风险告知书',
  en: 'Upload the stamped risk report first.',
};
const ENDED = { zh: '订单已关闭，请重新投保', en: 'This order is closed. Start a new one.' };

const WITHDRAWN = {
  zh: '这项变更已撤销或过期，无需支付，保单不受它影响。可查询保单后重新变更',
  en: 'This change was withdrawn or has lapsed, so there is nothing to pay for it. Look up the policy to change it again.',
};

export const isPaid = ({ status }: Order) => status === 'paid' || status === 'issued';

/** Nothing more will happen to it, unless it was declined and is edited. */
export const hasEnded = ({ status }: Order) => status === 'declined' || NEXT[status].length === 0;

function wordsFor(order: Order): Localized {
  const { zh = '', en = '' } = order.declineReason ?? {};
  if (order.status === 'declined')
    return {
      zh: `未能承保，您未被扣款。${zh}`,
      en: `This order cannot be insured, and you have not been charged. ${en}`.trim(),
    };
  if (order.status === 'refunded' && order.kind === 'endorsement')
    return {
      zh: `保险公司未同意本次变更，原保单继续有效。${order.totalFen ? '为此支付的保费将原路退回。' : ''}${zh}`,
      en: `The insurer declined this change, and the policy stands as it was. ${order.totalFen ? 'Your payment for it is refunded. ' : ''}${en}`.trim(),
    };
  if (order.status === 'refunded')
    return {
      zh: `未能承保，保费将原路退回。${zh}`,
      en: `This order could not be insured. Your payment goes back the way that it came. ${en}`.trim(),
    };
  if (order.status === 'closed' && order.kind === 'endorsement') return WITHDRAWN;
  if (order.status === 'draft') return NOT_PLACED;
  if (order.status === 'awaiting-upload') return NOT_STAMPED;
  return isPaid(order) ? ALREADY_PAID : ENDED;
}

/** Why an order in this state can be neither changed nor paid. */
export const wrongState = (order: Order) =>
  new Refusal('wrongState', wordsFor(order), { content: { status: order.status } });

/** Cover is never backdated, so an order can be paid until its start date ends in China. A change to a trip has a day of its own. */
export const lastPayDay = ({ change, startDate }: Order) => change?.trip?.payBy ?? startDate;

export const payDeadline = (order: Order) => startOfChinaDate(addDays(lastPayDay(order), 1));

const update = preparedWrite((db, changes: Partial<Order>) =>
  db
    .update(orders)
    .set(changes)
    .where(and(eq(orders.id, sql.placeholder('which')), eq(orders.status, sql.placeholder('from'))))
    .returning(),
);

/** The one way in which an order's status changes. Lock the order first. */
export async function moveOrder(
  tx: Transaction,
  order: Order,
  status: OrderStatus,
  changes: Partial<Order> = {},
): Promise<Order> {
  if (!NEXT[order.status].includes(status)) throw wrongState(order);
  const [moved] = await update(tx, { ...changes, status }, { which: order.id, from: order.status });
  if (!moved) throw new Error('An order changed its status without being locked.');
  return moved;
}
