import type { FastifyPluginCallback } from 'fastify';
import type { Context } from '../../context';
import { keepBodiesRaw } from '../../http/raw-body';
import { settlePayment } from '../settle-payment';

export const WECHAT_NOTIFY_PATH = '/api/pay/notify/wechat';

export const notificationRoutes: FastifyPluginCallback<Context> = (scope, context, done) => {
  keepBodiesRaw(scope);
  scope.post<{ Body: string | undefined }>(
    WECHAT_NOTIFY_PATH,
    { config: { access: 'signature' } },
    async ({ headers, body = '', log }, reply) => {
      try {
        const receipt = context.gateways.wechat?.readNotification(headers, body);
        if (receipt) await settlePayment(context, 'wechat', receipt);
        return await reply.code(204).send();
      } catch (error) {
        // Any answer but 200 or 204 makes WeChat Pay send the notification again.
        log.warn({ reason: String(error) }, 'A WeChat Pay notification was not accepted.');
        return reply.code(400).send({ code: 'FAIL', message: '失败' });
      }
    },
  );
  done();
};
