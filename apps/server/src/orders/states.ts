import type { OrderStatus } from '@baodan/api-client';
import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../database/open-database';
import { Refusal } from '../http/refusal';
import { orders, type Order } from './tables';

const NEXT: Record<OrderStatus, readonly OrderStatus[]> = {
  draft: ['underwriting', 'awaiting-upload', 'unpaid'],
  underwriting: ['unpaid', 'declined'],
  'awaiting-upload': ['unpaid', 'declined'],
  unpaid: ['paid', 'closed', 'draft'],
  paid: ['issued', 'refunded'],
  issued: ['cancelled'],
  declined: [],
  closed: [],
  refunded: [],
  cancelled: [],
};

const ALREADY_PAID = { zh: '订单已支付，不能修改或再次支付', en: 'This order is already paid.' };
const ENDED = { zh: '订单已关闭，请重新投保', en: 'This order is closed. Start a new one.' };

export const isPaid = ({ status }: Order) => status === 'paid' || status === 'issued';

export const hasEnded = ({ status }: Order) => NEXT[status].length === 0;

/** Why an order in this state can be neither changed nor paid. */
export function wrongState(order: Order): Refusal {
  return new Refusal('wrongState', isPaid(order) ? ALREADY_PAID : ENDED);
}

/** The one way in which an order's status changes. Lock the order first. */
export async function moveOrder(
  tx: Transaction,
  order: Order,
  status: OrderStatus,
  changes: Partial<Order> = {},
): Promise<Order> {
  if (!NEXT[order.status].includes(status)) throw wrongState(order);
  const [moved] = await tx
    .update(orders)
    .set({ ...changes, status })
    .where(and(eq(orders.id, order.id), eq(orders.status, order.status)))
    .returning();
  if (!moved) throw new Error('An order changed its status without being locked.');
  return moved;
}
