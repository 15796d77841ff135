import { chinaTime } from '../../../platform/china-time';
import { fitBytes } from './fit-bytes';
import type { Gateway, NewPayment, Receipt } from './gateway';
import { tolerate, answerOrCode } from './gateway-error';
import { wechatBill } from './wechat-bill';
import { wechatClient, type WechatCredentials } from './wechat-client';
import { wechatLogin, type OfficialAccount } from './wechat-login';

/** A merchant account on WeChat Pay API v3. */
export interface WechatMerchant extends WechatCredentials {
  notifyUrl: string;
  officialAccount: OfficialAccount | undefined;
}

interface Trade {
  appid: string;
  mchid: string;
  out_trade_no: string;
  transaction_id: string;
  trade_state: string;
  success_time: string;
  amount: { total: number };
}

interface Refund {
  status: 'SUCCESS' | 'PROCESSING' | 'ABNORMAL' | 'CLOSED';
  amount: { refund: number };
}

const TRADES = 'v3/pay/transactions';
const REFUNDS = 'v3/refund/domestic/refunds';
const MAX_DESCRIPTION_BYTES = 127;

const PAID_STATES = ['SUCCESS', 'REFUND'];
const CLOSED_STATES = ['CLOSED', 'REVOKED'];
// The documents spell each of these both ways.
const NO_TRADE = ['ORDER_NOT_EXIST', 'ORDERNOTEXIST'];
const NOTHING_TO_CLOSE = [...NO_TRADE, 'ORDER_CLOSED', 'ORDERCLOSED', 'ORDER_PAID', 'ORDERPAID'];
const NO_RECORD = ['RESOURCE_NOT_EXISTS'];
const NO_REFUND = [...NO_RECORD, 'NO_AUTH', 'PARAM_ERROR', 'MCH_NOT_EXISTS'];
// NOT_ENOUGH is not among these: the same refund goes through once the merchant tops up.
const REFUND_REFUSALS = [...NO_REFUND, 'USER_ACCOUNT_ABNORMAL', 'INVALID_REQUEST'];

const REFUND_OUTCOMES = {
  SUCCESS: 'refunded',
  PROCESSING: 'pending',
  // The payer's card would not take it, but staff can still send it on from WeChat Pay's console.
  ABNORMAL: 'pending',
  CLOSED: 'refused',
} as const;

function receiptOf(trade: Trade): Receipt | undefined {
  if (!PAID_STATES.includes(trade.trade_state)) return undefined;
  return {
    paymentId: trade.out_trade_no,
    tradeNo: trade.transaction_id,
    amountFen: trade.amount.total,
    paidAt: new Date(trade.success_time),
  };
}

export function wechatGateway(merchant: WechatMerchant): Gateway {
  const { appId: appid, merchantId: mchid, officialAccount } = merchant;
  const client = wechatClient(merchant);

  const order = ({ id, amountFen, description, expiresAt }: NewPayment) => ({
    appid,
    mchid,
    description: fitBytes(description, MAX_DESCRIPTION_BYTES),
    out_trade_no: id,
    time_expire: chinaTime(expiresAt),
    notify_url: merchant.notifyUrl,
    amount: { total: amountFen, currency: 'CNY' },
  });

  async function byCode(payment: NewPayment): Promise<string | undefined> {
    // Our page is of use in a code only if it can be paid on inside WeChat.
    const noContract = officialAccount ? ['NO_AUTH'] : [];
    return (
      await tolerate(
        noContract,
        client.post<{ code_url: string }>(`${TRADES}/native`, order(payment)),
      )
    )?.code_url;
  }

  async function inBrowser(payment: NewPayment): Promise<string> {
    // A server that listens on both families sees an IPv4 address with this prefix.
    const payer_client_ip = payment.payerAddress.replace(/^::ffff:(?=\d+\.)/, '');
    const { h5_url } = await client.post<{ h5_url: string }>(`${TRADES}/h5`, {
      ...order(payment),
      scene_info: { payer_client_ip, h5_info: { type: 'Wap' } },
    });
    return `${h5_url}&redirect_url=${encodeURIComponent(payment.returnUrl)}`;
  }

  async function inWechat(payment: NewPayment): Promise<string> {
    const { prepay_id } = await client.post<{ prepay_id: string }>(`${TRADES}/jsapi`, {
      ...order(payment),
      payer: { openid: payment.payerId },
    });
    return JSON.stringify(client.bridgeArguments(prepay_id));
  }

  const flows = { qr: byCode, desktop: byCode, mobile: inBrowser, 'in-app': inWechat };

  return {
    merchantId: mchid,
    bill: (day) => wechatBill(client, day),
    create: (payment) => flows[payment.flow](payment),

    async query(paymentId) {
      const path = `${TRADES}/out-trade-no/${paymentId}?mchid=${mchid}`;
      const trade = await tolerate(NO_TRADE, client.get<Trade>(path));
      if (!trade) return 'unpaid';
      return receiptOf(trade) ?? (CLOSED_STATES.includes(trade.trade_state) ? 'closed' : 'unpaid');
    },

    async close(paymentId) {
      const path = `${TRADES}/out-trade-no/${paymentId}/close`;
      await tolerate(NOTHING_TO_CLOSE, client.post(path, { mchid }));
    },

    async refund({ id, paymentId, amountFen, paidFen, wasTried }) {
      const answer = await answerOrCode(
        REFUND_REFUSALS,
        client.post<Refund>(REFUNDS, {
          out_trade_no: paymentId,
          out_refund_no: id,
          amount: { refund: amountFen, total: paidFen, currency: 'CNY' },
        }),
      );
      const code = typeof answer === 'string' ? answer : undefined;
      if (typeof answer === 'object' && answer.status === 'SUCCESS') return { status: 'refunded' };
      // Acceptance is no result, and a refusal may be of a repeat, so the record decides.
      const record = await tolerate(
        wasTried ? NO_RECORD : NO_REFUND,
        client.get<Refund>(`${REFUNDS}/${id}`),
      );
      if (!record) return { status: code ? 'refused' : 'pending', code };
      if (record.amount.refund !== amountFen)
        throw new Error(`Refund ${id} is for another amount.`);
      return { status: REFUND_OUTCOMES[record.status], code: record.status };
    },

    readNotification(headers, body) {
      const { event, content } = client.openNotification(headers, body);
      if (event !== 'TRANSACTION.SUCCESS') return undefined;
      const trade = content as Trade;
      if (trade.mchid !== mchid || trade.appid !== appid) {
        throw new Error('The payment is for another merchant.');
      }
      return receiptOf(trade);
    },

    ...(officialAccount && { inApp: wechatLogin(appid, officialAccount) }),
  };
}
