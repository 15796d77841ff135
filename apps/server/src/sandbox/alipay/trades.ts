import { object, string } from 'yup';
import { toFen } from '../../platform/money';
import { billDay, dayBook } from '../bills/entries';
import { billPath } from '../bills/routes';
import { cashierUrl } from '../cashier';
import type { Context } from '../context';
import {
  closeTrade,
  findTrade,
  isPayable,
  openTrade,
  refundedFen,
  refundTrade,
} from '../gateway-books';
import type { Trade } from '../tables';
import { AlipayError } from './errors';
import { numbersOf, statusOncePaid, writeAmount, writeTime } from './notification';
import type { Fields } from './signatures';

/** The methods that a browser is sent to, and the product that each must name. */
export const PAGE_PRODUCTS = new Map([
  ['alipay.trade.page.pay', 'FAST_INSTANT_TRADE_PAY'],
  ['alipay.trade.wap.pay', 'QUICK_WAP_WAY'],
]);

const text = (pattern: RegExp) => string().required().matches(pattern);
const merchantNumber = () => text(/^\w{1,64}$/);
const yuan = () => text(/^(?=.*[1-9])\d{1,9}(?:\.\d\d?)?$/);

const aboutTrade = object({ out_trade_no: merchantNumber() });
const aboutRefund = aboutTrade.shape({ out_request_no: merchantNumber() });
const newRefund = aboutRefund.shape({ refund_amount: yuan() });
const newOrder = aboutTrade.shape({
  total_amount: yuan(),
  subject: text(/^[^/=&]{1,256}$/),
  time_expire: text(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
  product_code: string(),
});
const addresses = object({ notify_url: text(/^https?:\/\/[^?]+$/), return_url: string().max(256) });

const contentOf = ({ biz_content = '' }: Fields): unknown => JSON.parse(biz_content);

const keyOf = (fields: Fields) =>
  ({
    gateway: 'alipay',
    outTradeNo: aboutTrade.validateSync(contentOf(fields)).out_trade_no,
  }) as const;

export const readTime = (time: string): Date => new Date(`${time} GMT+0800`);

export function openOrder(context: Context, fields: Fields): Promise<Trade> {
  const order = newOrder.validateSync(contentOf(fields));
  const { notify_url, return_url = null } = addresses.validateSync(fields);
  const pageProduct = PAGE_PRODUCTS.get(fields.method ?? '');
  if (pageProduct && order.product_code !== pageProduct) {
    throw new AlipayError('ACQ.INVALID_PARAMETER');
  }
  return openTrade(context, {
    ...keyOf(fields),
    product: pageProduct ?? 'FACE_TO_FACE_PAYMENT',
    description: order.subject,
    amountFen: toFen(Number(order.total_amount)),
    notifyUrl: notify_url,
    returnUrl: return_url,
    expiresAt: readTime(order.time_expire),
  });
}

async function precreate(context: Context, fields: Fields): Promise<object> {
  const trade = await openOrder(context, fields);
  if (trade.paidAt) throw new AlipayError('ACQ.TRADE_HAS_SUCCESS');
  if (trade.state === 'CLOSED') throw new AlipayError('ACQ.TRADE_HAS_CLOSE');
  return { out_trade_no: trade.outTradeNo, qr_code: cashierUrl(context.settings, trade) };
}

async function query({ db, now }: Context, fields: Fields): Promise<object> {
  const trade = await findTrade(db, keyOf(fields));
  const status = trade.paidAt
    ? { trade_status: statusOncePaid(trade), send_pay_date: writeTime(trade.paidAt) }
    : { trade_status: isPayable(trade, now()) ? 'WAIT_BUYER_PAY' : 'TRADE_CLOSED' };
  return { ...numbersOf(trade), total_amount: writeAmount(trade.amountFen), ...status };
}

async function close(context: Context, fields: Fields): Promise<object> {
  return numbersOf(await closeTrade(context, keyOf(fields)));
}

async function refund(context: Context, fields: Fields): Promise<object> {
  const { out_request_no, refund_amount } = newRefund.validateSync(contentOf(fields));
  const { trade, isRepeat } = await refundTrade(context, keyOf(fields), {
    refundNo: out_request_no,
    amountFen: toFen(Number(refund_amount)),
  });
  return {
    ...numbersOf(trade),
    fund_change: isRepeat ? 'N' : 'Y',
    refund_fee: writeAmount(refundedFen(trade)),
  };
}

/** The query succeeds for a refund that was never made, but then it has no status. */
async function queryRefund({ db }: Context, fields: Fields): Promise<object> {
  const { out_request_no } = aboutRefund.validateSync(contentOf(fields));
  const trade = await findTrade(db, keyOf(fields));
  const amountFen = trade.refunds[out_request_no];
  if (typeof amountFen !== 'number') return {};
  return {
    ...numbersOf(trade),
    out_request_no,
    refund_status: 'REFUND_SUCCESS',
    refund_amount: writeAmount(amountFen),
  };
}

const aboutBill = object({ bill_type: text(/^trade$/), bill_date: billDay() });

/** A bill that is late gets the same answer as a day with no trades. */
async function queryBill({ db, settings }: Context, fields: Fields): Promise<object> {
  const { bill_date } = aboutBill.validateSync(contentOf(fields));
  if (typeof (await dayBook(db, 'alipay', bill_date)) !== 'object')
    throw new AlipayError('isp.bill_not_exist');
  return { bill_download_url: `${settings.ownUrl}${billPath('alipay', bill_date)}` };
}

/** The methods that the merchant's server calls. */
export const CALLS = new Map([
  ['alipay.trade.precreate', precreate],
  ['alipay.trade.query', query],
  ['alipay.trade.close', close],
  ['alipay.trade.refund', refund],
  ['alipay.trade.fastpay.refund.query', queryRefund],
  ['alipay.data.dataservice.bill.downloadurl.query', queryBill],
]);
