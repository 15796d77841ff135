import type { FastifyPluginAsync } from 'fastify';
import type { Context } from '../context';
import { PUBLIC } from '../http/access';
import { cashierRoutes } from './cashier';
import { sendStartPage } from './start-page';
import { webhookRoutes } from './webhooks';
import { wechatApiRoutes } from './wechat/api';

export const sandboxRoutes: FastifyPluginAsync<Context> = async (app, context) => {
  app.get('/', PUBLIC, (_, reply) => sendStartPage(reply, context));
  await app.register(cashierRoutes, context);
  await app.register(webhookRoutes, context);
  await app.register(wechatApiRoutes, context);
};
