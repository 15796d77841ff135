import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import {
  isSignedByMerchant,
  signedAnswer,
  signedForm,
} from '../apps/server/src/sandbox/alipay/signatures';

const newPair = () =>
  generateKeyPairSync('rsa', {
    modulusLength: 2048,
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });

/** A simulated Alipay for a server in production, with just enough for one payment by QR code. */
export async function startAlipay() {
  const keys = { merchant: newPair(), platform: newPair() };
  const [appId, sellerId] = ['2021000000000001', '2088000000000001'];
  let asked, trade;
  const server = createServer(async (request, response) => {
    const fields = Object.fromEntries(
      new URLSearchParams(`${request.url.split('?')[1]}&${await text(request)}`),
    );
    if (fields.method === 'alipay.trade.precreate') asked = fields;
    const content = {
      code: '10000',
      qr_code: 'https://qr.example/1',
      trade_status: 'WAIT_BUYER_PAY',
      ...trade,
    };
    response.end(signedAnswer(keys, fields.method, content));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    ...{ keys, appId, sellerId, url: `http://127.0.0.1:${server.address().port}` },
    /** What Alipay would post, and where, once the last code was paid. */
    notification() {
      assert(isSignedByMerchant(keys, asked));
      const { out_trade_no, total_amount } = JSON.parse(asked.biz_content);
      trade = { out_trade_no, total_amount, trade_no: '1', trade_status: 'TRADE_SUCCESS' };
      const body = signedForm(keys, {
        ...{ ...trade, app_id: appId, seller_id: sellerId, notify_type: 'trade_status_sync' },
        notify_time: new Date().toLocaleString('sv', { timeZone: 'Asia/Shanghai' }),
      });
      return { url: asked.notify_url, body };
    },
    close: () => server.close().closeAllConnections(),
  };
}
