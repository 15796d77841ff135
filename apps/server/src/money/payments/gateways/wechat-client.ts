import { createPrivateKey, createPublicKey } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import sdk from 'wechatpay-axios-plugin';
import { MAX_BILL_BYTES } from './gateway';
import { GatewayError } from './gateway-error';

const { Wechatpay, Aes, Formatter, Rsa } =
  sdk as unknown as typeof import('wechatpay-axios-plugin');

export interface WechatCredentials {
  baseUrl: string;
  appId: string;
  merchantId: string;
  merchantSerial: string;
  merchantPrivateKey: string;
  platformSerial: string;
  platformPublicKey: string;
  /** The platform certificate's key by its serial. While a merchant changes over, either may sign. */
  formerKeys?: Record<string, string> | undefined;
  apiV3Key: string;
}

interface Notification {
  event_type: string;
  resource: { ciphertext: string; nonce: string; associated_data?: string };
}

type Failure = Error & { response?: { data?: { code?: string; message?: string } } };

const MAX_CLOCK_OFFSET_SECONDS = 300;

/** The signing, verifying and decrypting of WeChat Pay API v3. */
export function wechatClient(credentials: WechatCredentials) {
  const { appId, platformSerial, platformPublicKey, apiV3Key } = credentials;
  const certs = { ...credentials.formerKeys, [platformSerial]: platformPublicKey };
  // Read once, since that takes longer than signing. The SDK does the same for its own use.
  const merchantKey = createPrivateKey(credentials.merchantPrivateKey);
  const platformKeys = new Map(
    Object.entries(certs).map(([serial, pem]) => [serial, createPublicKey(pem)]),
  );
  const { client } = new Wechatpay({
    mchid: credentials.merchantId,
    serial: credentials.merchantSerial,
    privateKey: credentials.merchantPrivateKey,
    certs,
    baseURL: credentials.baseUrl,
    // Names the key that we can verify answers with, for an account that has two.
    headers: { 'Wechatpay-Serial': platformSerial },
    timeout: 15_000,
    proxy: false,
  });

  async function request<Answer>(
    method: string,
    path: string,
    body?: object,
    config?: object,
  ): Promise<Answer> {
    try {
      return (await client.request(path, method, body, config)).data as Answer;
    } catch (error) {
      const failure = error as Failure;
      const { code, message = failure.message } = failure.response?.data ?? {};
      throw new GatewayError('WeChat Pay', code, message);
    }
  }

  function isSigned(headers: IncomingHttpHeaders, body: string): boolean {
    const header = (name: string) => String(headers[`wechatpay-${name}`] ?? '');
    const message = Formatter.response(header('timestamp'), header('nonce'), body);
    const key = platformKeys.get(header('serial'));
    return (
      key !== undefined &&
      Math.abs(Formatter.timestamp() - Number(header('timestamp'))) <= MAX_CLOCK_OFFSET_SECONDS &&
      Rsa.verify(message, header('signature'), key)
    );
  }

  return {
    get: <Answer>(path: string) => request<Answer>('GET', path),
    post: <Answer>(path: string, body: object) => request<Answer>('POST', path, body),
    /** The request is signed like any other, but the file is not. */
    download: (url: string) =>
      request<Buffer>('GET', url, undefined, {
        responseType: 'arraybuffer',
        transformResponse: [],
        maxContentLength: MAX_BILL_BYTES,
      }),

    openNotification(headers: IncomingHttpHeaders, body: string) {
      if (!isSigned(headers, body)) throw new Error('The signature is wrong or stale.');
      const { event_type, resource } = JSON.parse(body) as Notification;
      const { ciphertext, nonce, associated_data } = resource;
      const text = Aes.AesGcm.decrypt(ciphertext, apiV3Key, nonce, associated_data);
      return { event: event_type, content: JSON.parse(text) as unknown };
    },

    /** What a page inside WeChat hands to `WeixinJSBridge.invoke('getBrandWCPayRequest')`. */
    bridgeArguments(prepayId: string) {
      const timeStamp = String(Formatter.timestamp());
      const nonceStr = Formatter.nonce();
      const order = `prepay_id=${prepayId}`;
      const message = Formatter.joinedByLineFeed(appId, timeStamp, nonceStr, order);
      const paySign = Rsa.sign(message, merchantKey);
      return { appId, timeStamp, nonceStr, package: order, signType: 'RSA', paySign };
    },
  };
}
