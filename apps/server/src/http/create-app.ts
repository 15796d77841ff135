import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import staticFiles from '@fastify/static';
import { sql } from 'drizzle-orm';
import Fastify, { type FastifyInstance } from 'fastify';
import { join } from 'node:path';
import { addressOperations } from '../addresses/routes';
import { appRoutes } from '../apps/routes';
import { channelOperations } from '../channels/routes';
import { companyOperations } from '../companies/routes';
import type { Context } from '../context';
import { evidenceOperations } from '../evidence/routes';
import { fileOperations } from '../files/routes';
import { listOperations } from '../lists/routes';
import { messageOperations } from '../messages/routes';
import { logOptions, type LogStream } from '../logs/log-options';
import { addMetrics } from '../metrics/routes';
import { orderOperations } from '../orders/routes';
import { payPageRoutes } from '../pay-page/routes';
import { notificationRoutes } from '../payments/gateways/notifications';
import { paymentOperations } from '../payments/routes';
import { policyLinkRoutes } from '../policies/policy-link';
import { policyOperations } from '../policies/routes';
import { productOperations } from '../products/routes';
import { realNameOperations } from '../real-name/routes';
import { recognitionOperations } from '../recognition/routes';
import { servicingOperations } from '../servicing/routes';
import type { Settings } from '../startup/settings';
import { widgetRoutes } from '../widgets/routes';
import { PUBLIC, requireDeclaredAccess } from './access';
import { answerError, answerNotFound } from './answer-errors';
import { acceptForms } from './form-body';
import { openApiDocument } from './openapi';
import { MULTIPART_LIMITS } from './read-multipart';
import { serveContract } from './serve-contract';
import { gateOperations } from '../gates/routes';
import { loginOperations } from '../logins/routes';
import { codeFileRoutes } from '../products/code-files';
import { endorsementOperations } from '../endorsements/routes';
import { exportOperations } from '../exports/routes';
import { operatorOperations } from '../operator/routes';
import { recordOperations } from '../records/routes';

const OPERATIONS = [
  ...productOperations,
  ...orderOperations,
  ...gateOperations,
  ...evidenceOperations,
  ...loginOperations,
  ...paymentOperations,
  ...policyOperations,
  ...servicingOperations,
  ...recordOperations,
  ...endorsementOperations,
  ...exportOperations,
  ...operatorOperations,
  ...listOperations,
  ...addressOperations,
  ...fileOperations,
  ...recognitionOperations,
  ...companyOperations,
  ...realNameOperations,
  ...channelOperations,
  ...messageOperations,
];

/** Any call may come as a form, which is how the client sends one with `formEncode`. */
function contractRoutes(scope: FastifyInstance, context: Context, done: () => void): void {
  acceptForms(scope);
  serveContract(scope, context, OPERATIONS);
  done();
}

function storybookRoutes(scope: FastifyInstance, { settings }: Context, done: () => void): void {
  scope.register(staticFiles, { serve: false });
  scope.get<{ Params: { '*': string } }>('/storybook/*', PUBLIC, ({ params }, reply) =>
    reply.sendFile(params['*'] || 'index.html', join(settings.publicDir, 'storybook')),
  );
  done();
}

/** Enough to send the largest upload at 300 kbit/s. */
const RECEIVE_WITHIN_MS = 300_000;

export function createApp(settings: Settings, logTo?: LogStream): FastifyInstance {
  const { trustProxy } = settings;
  const app = Fastify({
    ...logOptions(settings, logTo),
    requestTimeout: RECEIVE_WITHIN_MS,
    // A request that gets in while the server is stopping is answered like any other.
    return503OnClosing: false,
    frameworkErrors: answerError,
    trustProxy: typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : trustProxy,
  });
  app.decorateRequest('returnCode');
  app.setErrorHandler(answerError).setNotFoundHandler(answerNotFound);
  requireDeclaredAccess(app);

  // No call rides on a cookie, so any page may ask. The channel decides which pages may sell,
  // and its refusal has to be readable by the page that it refuses.
  app.register(cors, {
    origin: '*',
    exposedHeaders: ['Order-Token', 'Content-Disposition', 'Request-Id'],
    maxAge: 7200,
  });
  app.addHook('onRequest', ({ id }, reply, done) => {
    reply.header('x-content-type-options', 'nosniff').header('request-id', id);
    done();
  });
  app.register(multipart, { limits: MULTIPART_LIMITS, throwFileSizeLimit: false });
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser('text/plain', { parseAs: 'string' }, parseJson);
  return app;
}

export function addRoutes(app: FastifyInstance, context: Context): void {
  addMetrics(app, context);
  app.register(contractRoutes, context);
  app.register(notificationRoutes, context);
  app.register(payPageRoutes, context);
  app.register(policyLinkRoutes, context);
  app.register(widgetRoutes, context);
  app.register(codeFileRoutes, context);
  app.register(appRoutes, context);
  app.register(storybookRoutes, context);
  app.get('/openapi.json', PUBLIC, () => openApiDocument(context.settings.publicUrl));
  app.get('/healthz', PUBLIC, async () => {
    await context.db.execute(sql`select 1`);
    return { status: 'ok' };
  });
}
