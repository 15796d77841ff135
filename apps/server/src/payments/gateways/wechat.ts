import type { IncomingHttpHeaders } from 'node:http';
import sdk from 'wechatpay-axios-plugin';
import { chinaTime } from '../../china-time';
import type { Gateway } from './gateway';

const { Wechatpay, Aes, Formatter, Rsa } =
  sdk as unknown as typeof import('wechatpay-axios-plugin');

/** A merchant account on WeChat Pay API v3. */
export interface WechatMerchant {
  baseUrl: string;
  notifyUrl: string;
  appId: string;
  merchantId: string;
  merchantSerial: string;
  merchantPrivateKey: string;
  platformSerial: string;
  platformPublicKey: string;
  apiV3Key: string;
}

interface Notification {
  event_type: string;
  resource: { ciphertext: string; nonce: string; associated_data?: string };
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

const MAX_CLOCK_OFFSET_SECONDS = 300;
const MAX_DESCRIPTION_LENGTH = 127;
const NOTHING_TO_CLOSE = ['ORDER_NOT_EXIST', 'ORDER_CLOSED', 'ORDERPAID'];

function isSigned(merchant: WechatMerchant, headers: IncomingHttpHeaders, body: string): boolean {
  const header = (name: string) => String(headers[`wechatpay-${name}`] ?? '');
  const message = Formatter.response(header('timestamp'), header('nonce'), body);
  return (
    header('serial') === merchant.platformSerial &&
    Math.abs(Formatter.timestamp() - Number(header('timestamp'))) <= MAX_CLOCK_OFFSET_SECONDS &&
    Rsa.verify(message, header('signature'), merchant.platformPublicKey)
  );
}

/** Keeps only the code and message: the SDK's own error carries the merchant's private key. */
class WechatError extends Error {
  readonly code: string | undefined;

  constructor(failure: Error & { response?: { data?: { code?: string; message?: string } } }) {
    const { code, message = failure.message } = failure.response?.data ?? {};
    super(`WeChat Pay: ${code ?? 'no answer'}: ${message}`);
    this.code = code;
  }
}

export function wechatGateway(merchant: WechatMerchant): Gateway {
  const { appId: appid, merchantId: mchid } = merchant;
  // The SDK signs each request and verifies each answer.
  const api = new Wechatpay({
    mchid,
    serial: merchant.merchantSerial,
    privateKey: merchant.merchantPrivateKey,
    certs: { [merchant.platformSerial]: merchant.platformPublicKey },
    baseURL: merchant.baseUrl,
    timeout: 15_000,
    proxy: false,
  });
  const post = async <Answer>(path: string, body: object) => {
    try {
      return (await api.client.request(path, 'POST', body)).data as Answer;
    } catch (failure) {
      throw new WechatError(failure as Error);
    }
  };

  return {
    async create({ id, amountFen, description, expiresAt }) {
      const { code_url } = await post<{ code_url: string }>('v3/pay/transactions/native', {
        appid,
        mchid,
        description: description.slice(0, MAX_DESCRIPTION_LENGTH),
        out_trade_no: id,
        time_expire: chinaTime(expiresAt),
        notify_url: merchant.notifyUrl,
        amount: { total: amountFen, currency: 'CNY' },
      });
      return code_url;
    },

    async close(paymentId) {
      await post(`v3/pay/transactions/out-trade-no/${paymentId}/close`, { mchid }).catch(
        (error: WechatError) => {
          if (!NOTHING_TO_CLOSE.includes(error.code ?? '')) throw error;
        },
      );
    },

    async refund({ id, paymentId, amountFen, paidFen }) {
      const { status } = await post<{ status: string }>('v3/refund/domestic/refunds', {
        out_trade_no: paymentId,
        out_refund_no: id,
        amount: { refund: amountFen, total: paidFen, currency: 'CNY' },
      });
      return status === 'SUCCESS';
    },

    readNotification(headers, body) {
      if (!isSigned(merchant, headers, body)) throw new Error('The signature is wrong or stale.');
      const { event_type, resource } = JSON.parse(body) as Notification;
      if (event_type !== 'TRANSACTION.SUCCESS') return undefined;
      const { ciphertext, nonce, associated_data } = resource;
      const trade = JSON.parse(
        Aes.AesGcm.decrypt(ciphertext, merchant.apiV3Key, nonce, associated_data),
      ) as Trade;
      if (trade.mchid !== mchid || trade.appid !== appid) {
        throw new Error('The payment is for another merchant.');
      }
      if (trade.trade_state !== 'SUCCESS') return undefined;
      return {
        paymentId: trade.out_trade_no,
        tradeNo: trade.transaction_id,
        amountFen: trade.amount.total,
        paidAt: new Date(trade.success_time),
      };
    },
  };
}
