import type { FastifyPluginAsync } from 'fastify';
import { ValidationError } from 'yup';
import type { Context } from '../../context';
import { keepBodiesRaw } from '../../http/raw-body';
import { loadSandboxKeys, WECHAT_API_PATH } from './keys';
import { isSignedByMerchant, signedHeaders } from './signatures';
import { closeTrade, createTrade, GatewayError, refundTrade } from './trades';

type Answer = (body: unknown, params: { no: string }) => Promise<object | void>;

/** The part of WeChat Pay's API v3 that Baodan uses, simulated with real signatures. */
export const wechatApiRoutes: FastifyPluginAsync<Context> = async (scope, context) => {
  const keys = await loadSandboxKeys(context.db);
  keepBodiesRaw(scope);
  scope.setErrorHandler((error, _, reply) => {
    const known = error instanceof ValidationError ? new GatewayError(400, 'PARAM_ERROR') : error;
    if (!(known instanceof GatewayError)) throw error;
    return reply.code(known.status).send({ code: known.code, message: (error as Error).message });
  });

  const post = (path: string, answer: Answer) =>
    scope.post<{ Body: string | undefined; Params: { no: string } }>(
      `${WECHAT_API_PATH}${path}`,
      { config: { access: 'signature' } },
      async ({ method, url, headers: { authorization = '' }, body = '', params }, reply) => {
        if (!isSignedByMerchant(keys, { method, url, authorization, body })) {
          throw new GatewayError(401, 'SIGN_ERROR');
        }
        const content = await answer(JSON.parse(body), params);
        const text = content ? JSON.stringify(content) : '';
        return reply
          .code(content ? 200 : 204)
          .headers(signedHeaders(keys, text))
          .send(text);
      },
    );

  post('/v3/pay/transactions/native', (body) => createTrade(context, body));
  post('/v3/pay/transactions/out-trade-no/:no/close', (_, { no }) => closeTrade(context, no));
  post('/v3/refund/domestic/refunds', (body) => refundTrade(context, body));
};
