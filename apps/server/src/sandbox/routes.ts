import type { FastifyPluginAsync } from 'fastify';
import type { Context } from '../context';
import { PUBLIC } from '../http/access';
import { gatewayRoutes } from './gateways';
import { sendStartPage } from './start-page';
import { switchRoutes } from './switch-page';
import { webhookRoutes } from './webhooks';

export const sandboxRoutes: FastifyPluginAsync<Context> = async (app, context) => {
  app.get('/', PUBLIC, (_, reply) => sendStartPage(reply, context));
  await app.register(switchRoutes, context);
  await app.register(webhookRoutes, context);
  await app.register(gatewayRoutes, context);
};
