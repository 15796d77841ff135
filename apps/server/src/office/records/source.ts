import type { ListedRecord } from '@baodan/api-client';
import { sql } from 'drizzle-orm';
import { PAY_METHODS } from '../../catalogue/products/pay-methods';
import type { Localized } from '../../platform/localized';

// Who sold an order and how it was paid, for a query of orders.

export const SOURCE = sql<ListedRecord['source']>`json_strip_nulls(json_build_object(
  'sellerId', orders.seller_id,
  'sellerName', (select name from sellers where id = orders.seller_id),
  'channelName', (select name from channels where id = orders.channel_id),
  'reference', orders.reference,
  'staffNo', orders.referral->>'staffNo',
  'staffName', (select name from channel_staff where channel_id = orders.channel_id and staff_no = orders.referral->>'staffNo')))`;

/** The gateway, or for prepaid money the method's code. */
export const PAID_BY = sql<string | null>`(select coalesce(gateway, method) from payments
  where order_id = orders.id and status = 'paid'
  and not exists(select from refunds where payment_id = payments.id and reason = 'unwanted-payment' offset 0) limit 1)`;

/** A method may let the payer choose, so a gateway goes by the name of the first that has it alone. */
export const nameOfPayment = (paidBy: string): Localized | undefined =>
  (
    PAY_METHODS[paidBy] ??
    Object.values(PAY_METHODS).find(
      ({ kind, gateways }) => kind === 'qr' && gateways.join() === paidBy,
    )
  )?.name;
