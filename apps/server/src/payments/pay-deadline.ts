import { addDays, startOfChinaDate } from '@baodan/validators';
import type { Order } from '../orders/tables';

/** Cover is never backdated, so an order can be paid until its start date ends in China. */
export function payDeadline(order: Order): Date {
  return startOfChinaDate(addDays(order.startDate, 1));
}
