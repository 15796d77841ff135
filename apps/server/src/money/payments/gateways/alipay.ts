import { toFen, toYuan } from '../../../platform/money';
import { alipayBill } from './alipay-bill';
import {
  alipayClient,
  fromAlipayTime,
  toAlipayTime,
  type AlipayCredentials,
} from './alipay-client';
import { fitBytes } from './fit-bytes';
import type { Gateway, NewPayment, Receipt } from './gateway';
import { tolerate, answerOrCode } from './gateway-error';

/** An app on Alipay's open platform, and the account that it collects for. */
export interface AlipayMerchant extends AlipayCredentials {
  sellerId: string;
  notifyUrl: string;
}

interface Trade {
  out_trade_no: string;
  trade_no: string;
  trade_status: string;
  total_amount: string;
}

interface Notification extends Trade {
  app_id: string;
  seller_id: string;
  notify_type: string;
  notify_time: string;
  gmt_payment?: string;
}

const MAX_SUBJECT_BYTES = 256;
// Alipay stops repeating a notification after 25 hours.
const MAX_NOTIFICATION_AGE_MS = 26 * 3_600_000;

const NO_TRADE = 'ACQ.TRADE_NOT_EXIST';
const NO_CONTRACT = [
  'ACQ.ACCESS_FORBIDDEN',
  'isv.insufficient-isv-permissions',
  'isv.insufficient-user-permissions',
];
const PAID_STATES = ['TRADE_SUCCESS', 'TRADE_FINISHED'];
const NOTHING_TO_CLOSE = [NO_TRADE, 'ACQ.TRADE_STATUS_ERROR'];
// SELLER_BALANCE_NOT_ENOUGH is not among these: the same refund goes through after a top-up.
const REFUND_REFUSALS = [
  NO_TRADE,
  ...NO_CONTRACT,
  'ACQ.BUYER_ENABLE_STATUS_FORBID',
  'ACQ.BUYER_ERROR',
  'ACQ.BUYER_NOT_EXIST',
  'ACQ.DISCORDANT_REPEAT_REQUEST',
  'ACQ.INVALID_PARAMETER',
  'ACQ.REASON_TRADE_BEEN_FREEZEN',
  'ACQ.NOT_ALLOW_PARTIAL_REFUND',
  'ACQ.REASON_TRADE_REFUND_FEE_ERR',
  'ACQ.REFUND_AMT_NOT_EQUAL_TOTAL',
  'ACQ.TRADE_HAS_CLOSE',
  'ACQ.TRADE_HAS_FINISHED',
  'ACQ.TRADE_NOT_ALLOW_REFUND',
  'ACQ.TRADE_STATUS_ERROR',
];

const inYuan = (fen: number) => toYuan(fen).toFixed(2);

function receiptOf(trade: Trade, paidTime: string | undefined): Receipt | undefined {
  // A full refund closes a trade too. Only the time of payment tells it from one that lapsed.
  const wasRefunded = trade.trade_status === 'TRADE_CLOSED' && paidTime;
  if (!wasRefunded && !PAID_STATES.includes(trade.trade_status)) return undefined;
  return {
    paymentId: trade.out_trade_no,
    tradeNo: trade.trade_no,
    amountFen: toFen(Number(trade.total_amount)),
    // The field is optional, and a payment must not be lost for want of it.
    paidAt: paidTime ? fromAlipayTime(paidTime) : new Date(),
  };
}

const order = ({ id, amountFen, description, expiresAt }: NewPayment) => ({
  out_trade_no: id,
  total_amount: inYuan(amountFen),
  subject: fitBytes(description.replace(/[/=&]/g, ' '), MAX_SUBJECT_BYTES),
  time_expire: toAlipayTime(expiresAt),
});

export function alipayGateway(merchant: AlipayMerchant): Gateway {
  const { notifyUrl } = merchant;
  const client = alipayClient(merchant);

  return {
    merchantId: merchant.sellerId,
    bill: (day) => alipayBill(client, day),

    async create(payment) {
      const { flow, returnUrl } = payment;
      if (flow === 'qr') {
        // It belongs to the in-store product, which a merchant on the web may not have.
        const code = client.call<{ qr_code: string }>('alipay.trade.precreate', order(payment), {
          notifyUrl,
        });
        return (await tolerate(NO_CONTRACT, code))?.qr_code;
      }
      const [method, product] =
        flow === 'desktop'
          ? ['alipay.trade.page.pay', { product_code: 'FAST_INSTANT_TRADE_PAY' }]
          : ['alipay.trade.wap.pay', { product_code: 'QUICK_WAP_WAY', quit_url: returnUrl }];
      return client.pageUrl(method, { ...order(payment), ...product }, { notifyUrl, returnUrl });
    },

    async query(out_trade_no) {
      const trade = await tolerate(
        [NO_TRADE],
        client.call<Trade & { send_pay_date?: string }>('alipay.trade.query', { out_trade_no }),
      );
      if (!trade) return 'unpaid';
      const isClosed = trade.trade_status === 'TRADE_CLOSED';
      return receiptOf(trade, trade.send_pay_date) ?? (isClosed ? 'closed' : 'unpaid');
    },

    async close(out_trade_no) {
      await tolerate(NOTHING_TO_CLOSE, client.call('alipay.trade.close', { out_trade_no }));
    },

    async refund({ id, paymentId, amountFen, wasTried }) {
      const numbers = { out_trade_no: paymentId, out_request_no: id };
      const answer = await answerOrCode(
        REFUND_REFUSALS,
        client.call<{ fund_change?: string }>('alipay.trade.refund', {
          ...numbers,
          refund_amount: inYuan(amountFen),
        }),
      );
      const code = typeof answer === 'string' ? answer : undefined;
      if (typeof answer === 'object' && answer.fund_change === 'Y') return { status: 'refunded' };
      // No money moved this time, but it may have on an earlier try, so the record decides.
      const record = await tolerate(
        wasTried ? [NO_TRADE] : [NO_TRADE, ...NO_CONTRACT, 'ACQ.INVALID_PARAMETER'],
        client.call<{ refund_status?: string; refund_amount?: string }>(
          'alipay.trade.fastpay.refund.query',
          numbers,
        ),
      );
      if (record?.refund_status !== 'REFUND_SUCCESS')
        return { status: code ? 'refused' : 'pending', code };
      if (toFen(Number(record.refund_amount)) !== amountFen) {
        throw new Error(`Refund ${id} is for another amount.`);
      }
      return { status: 'refunded' };
    },

    readNotification(_, body) {
      const notice = client.openNotification(body) as Notification;
      if (notice.notify_type !== 'trade_status_sync') return undefined;
      if (notice.app_id !== merchant.appId || notice.seller_id !== merchant.sellerId) {
        throw new Error('The payment is for another merchant.');
      }
      if (Date.now() - fromAlipayTime(notice.notify_time).getTime() > MAX_NOTIFICATION_AGE_MS) {
        throw new Error('The notification is stale.');
      }
      return receiptOf(notice, notice.gmt_payment);
    },
  };
}
