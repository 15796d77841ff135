import type { FastifyPluginAsync } from 'fastify';
import { PUBLIC } from '../platform/http/route-access';
import { cashierFor, type PayRequest } from '../policies/pay-page/hand-over';
import type { Context } from './context';
import { fillRoutes } from './fill/page';
import { gatewayRoutes } from './gateways';
import { outboxRoutes } from './outbox';
import { referenceRoutes } from './reference-page';

import { switchRoutes } from './switch-page';
import { startRoutes } from './tour/start-page';
import { webhookRoutes } from './webhooks';

export const sandboxRoutes: FastifyPluginAsync<Context> = async (app, context) => {
  // So that a script can pay by posting to any `payUrl`, our own pay page included.
  app.post<PayRequest>('/pay/:id', PUBLIC, async (request, reply) =>
    reply.redirect(await cashierFor(context, request), 307),
  );
  await app.register(startRoutes, context);
  await app.register(fillRoutes, context);
  await app.register(outboxRoutes, context);
  await app.register(switchRoutes, context);
  await app.register(referenceRoutes, context);
  await app.register(webhookRoutes, context);
  await app.register(gatewayRoutes, context);
};
