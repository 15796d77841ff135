import type { FastifyPluginAsync } from 'fastify';
import { keepBodiesRaw } from '../../platform/http/raw-body';
import type { Context } from '../context';
import { closeTrade, findTrade } from '../gateway-books';
import { loadSandboxKeys } from '../gateway-keys';
import { behaviourOf } from '../switches';
import { WECHAT_PATH } from './account';
import { applyForBill, downloadBill } from './bill';
import { describeError, WechatError } from './errors';
import { describeTrade } from './notification';
import { applyForRefund, queryRefund } from './refunds';
import { isSignedByMerchant, signedHeaders } from './signatures';
import { fromMerchant, orderByCode, orderInBrowser, orderInWechat } from './trades';

/** `input` is the body of a POST or the query of a GET, and `no` the number in the path. */
type Answer = (input: unknown, no: string) => Promise<object | void>;

/** The part of WeChat Pay's API v3 that Baodan uses, simulated with real signatures. */
export const wechatApiRoutes: FastifyPluginAsync<Context> = async (scope, context) => {
  const { db } = context;
  const keys = await loadSandboxKeys(db);
  keepBodiesRaw(scope);
  scope.setErrorHandler((error: Error, _, reply) => {
    const { status, body } = describeError(error);
    return reply.code(status).send(body);
  });

  const serve = (method: 'GET' | 'POST', path: string, answer: Answer) =>
    scope.route<{ Body: string | undefined; Params: { no: string } }>({
      method,
      url: `${WECHAT_PATH}/v3${path}`,
      config: { access: 'signature' },
      async handler({ url, headers: { authorization = '' }, body = '', query, params }, reply) {
        if (!isSignedByMerchant(keys, { method, url, authorization, body })) {
          throw new WechatError('SIGN_ERROR');
        }
        if ((await behaviourOf(db, 'gateway')) === 'fails') throw new WechatError('SYSTEM_ERROR');
        const content = await answer(method === 'GET' ? query : JSON.parse(body), params.no);
        if (content instanceof Buffer) return reply.type('application/x-gzip').send(content);
        const text = content ? JSON.stringify(content) : '';
        return reply
          .code(content ? 200 : 204)
          .headers(signedHeaders(keys, text))
          .send(text);
      },
    });

  serve('POST', '/pay/transactions/native', (body) => orderByCode(context, body));
  serve('POST', '/pay/transactions/h5', (body) => orderInBrowser(context, body));
  serve('POST', '/pay/transactions/jsapi', (body) => orderInWechat(context, body));
  serve('GET', '/pay/transactions/out-trade-no/:no', async (query, outTradeNo) => {
    fromMerchant.validateSync(query);
    return describeTrade(await findTrade(db, { gateway: 'wechat', outTradeNo }));
  });
  serve('POST', '/pay/transactions/out-trade-no/:no/close', async (body, outTradeNo) => {
    fromMerchant.validateSync(body);
    await closeTrade(context, { gateway: 'wechat', outTradeNo });
  });
  serve('POST', '/refund/domestic/refunds', (body) => applyForRefund(context, body));
  serve('GET', '/refund/domestic/refunds/:no', (_, refundNo) => queryRefund(context, refundNo));
  serve('GET', '/bill/tradebill', (query) => applyForBill(context, query));
  serve('GET', '/billdownload/file', (query) => downloadBill(context, query));
};
