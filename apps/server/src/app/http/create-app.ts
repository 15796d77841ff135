import compress from '@fastify/compress';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import staticFiles from '@fastify/static';
import { sql } from 'drizzle-orm';
import Fastify, { type FastifyInstance } from 'fastify';
import { join } from 'node:path';
import { addressOperations } from '../../intake/addresses/routes';
import { companyOperations } from '../../intake/companies/routes';
import { listOperations } from '../../intake/lists/routes';
import { realNameOperations } from '../../intake/real-name/routes';
import { recognitionOperations } from '../../intake/recognition/routes';
import { checkoutOperations } from '../../money/checkout/routes';
import { notificationRoutes } from '../../money/payments/gateways/notifications';
import { paymentOperations } from '../../money/payments/routes';
import { exportOperations } from '../../office/exports/routes';
import { operatorOperations } from '../../office/operator/routes';
import { overviewOperations } from '../../office/overview/routes';
import { personalDataOperations } from '../../office/personal-data/routes';
import { billOperations } from '../../office/reconciliation/routes';
import { recordOperations } from '../../office/records/routes';
import { statementOperations } from '../../office/statements/routes';
import { statementRoutes } from '../../office/statements/statement-page';
import { accountOperations } from '../../partners/account/routes';
import { offerOperations } from '../../partners/offers/routes';

import { fileOperations } from '../../platform/files/routes';
import { acceptForms } from '../../platform/http/form-body';
import { acceptJson } from '../../platform/http/json-body';
import type { Operation } from '../../platform/http/operation';
import { MULTIPART_LIMITS } from '../../platform/http/read-multipart';
import { PUBLIC } from '../../platform/http/route-access';
import { VALIDATOR_OPTIONS } from '../../platform/http/validator';
import { logOptions, type LogStream } from '../../platform/logs/log-options';
import { messageOperations } from '../../platform/messages/routes';
import { ownSources, POLICY_HEADER, secure } from '../../platform/pages/policy';
import type { Settings } from '../../platform/settings/settings';
import { claimOperations } from '../../policies/claims/routes';
import { endorsementOperations } from '../../policies/endorsements/routes';
import { payPageRoutes } from '../../policies/pay-page/routes';
import { policyLinkRoutes } from '../../policies/policies/policy-link';
import { policyOperations } from '../../policies/policies/routes';
import { servicingOperations } from '../../policies/servicing/routes';
import { verificationRoutes } from '../../policies/verification/routes';
import { playerRoutes } from '../../sales/evidence/replay/player-page';
import { evidenceOperations } from '../../sales/evidence/routes';
import { gateOperations } from '../../sales/gates/routes';
import { orderOperations } from '../../sales/orders/routes';
import { brandRoutes } from '../../sales/storefront/brand-pages';
import { codeFileRoutes } from '../../sales/storefront/code-files';
import { documentRoutes } from '../../sales/storefront/document-page';
import { storefrontOperations } from '../../sales/storefront/routes';
import { totalOperations } from '../../sales/totals/routes';
import { channelOperations } from '../../sellers/channels/routes';
import { loginOperations } from '../../sellers/logins/routes';
import { appRoutes } from '../apps/routes';
import type { Context } from '../context';
import { addMetrics } from '../metrics/routes';
import { openApiRoutes } from '../openapi/routes';
import { widgetRoutes } from '../widgets/routes';
import { requireDeclaredAccess } from './access';
import { answerError, answerNotFound } from './answer-errors';

import { serveContract } from './serve-contract';
import { partnerRoutes } from './serve-partners';

const OPERATIONS: Operation<Context>[] = [
  ...storefrontOperations,
  ...orderOperations,
  ...checkoutOperations,
  ...offerOperations,
  ...gateOperations,
  ...evidenceOperations,
  ...totalOperations,
  ...overviewOperations,
  ...loginOperations,
  ...paymentOperations,
  ...policyOperations,
  ...servicingOperations,
  ...claimOperations,
  ...recordOperations,
  ...endorsementOperations,
  ...exportOperations,
  ...billOperations,
  ...statementOperations,
  ...operatorOperations,
  ...personalDataOperations,
  ...listOperations,
  ...addressOperations,
  ...fileOperations,
  ...recognitionOperations,
  ...companyOperations,
  ...realNameOperations,
  ...channelOperations,
  ...accountOperations,
  ...messageOperations,
];

/** Any call may come as a form, which is how the client sends one with `formEncode`. */
async function contractRoutes(scope: FastifyInstance, context: Context): Promise<void> {
  acceptForms(scope);
  await scope.register(compress, { global: false });
  serveContract(scope, context, OPERATIONS);
}

function storybookRoutes(scope: FastifyInstance, { settings }: Context, done: () => void): void {
  scope.register(staticFiles, { serve: false });
  // Storybook runs inline code of its own. Some of its stories sell, so nobody else may frame it.
  const policy = `object-src 'none'; base-uri 'self'; frame-ancestors ${ownSources(settings).join(' ')}`;
  scope.get<{ Params: { '*': string } }>('/storybook/*', PUBLIC, ({ params }, reply) =>
    reply
      .header(POLICY_HEADER, policy)
      .sendFile(params['*'] || 'index.html', join(settings.publicDir, 'storybook')),
  );
  done();
}

/** Enough to send the largest upload at 300 kbit/s. */
const RECEIVE_WITHIN_MS = 300_000;

export function createApp(settings: Settings, logTo?: LogStream): FastifyInstance {
  const { trustProxy } = settings;
  const app = Fastify({
    ...logOptions(settings, logTo),
    ajv: VALIDATOR_OPTIONS,
    requestTimeout: RECEIVE_WITHIN_MS,
    // A request that gets in while the server is stopping is answered like any other.
    return503OnClosing: false,
    // These come before any hook.
    frameworkErrors: (error, request, reply) => answerError(error, request, secure(reply)),
    trustProxy: typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : trustProxy,
  });
  app.decorateRequest('returnCode');
  app.setErrorHandler(answerError).setNotFoundHandler(answerNotFound);
  requireDeclaredAccess(app);

  // No call rides on a cookie, so any page may ask. The channel decides which pages may sell,
  // and its refusal has to be readable by the page that it refuses.
  app.register(cors, {
    origin: '*',
    exposedHeaders: [
      'Order-Token',
      'Order-Revision',
      'Content-Disposition',
      'Request-Id',
      'Retry-After',
    ],
    maxAge: 7200,
  });
  app.addHook('onRequest', ({ id }, reply, done) => {
    reply.header('request-id', id);
    done();
  });
  app.addHook('onSend', (_, reply, payload, done) => {
    secure(reply);
    done(null, payload);
  });
  app.register(multipart, { limits: MULTIPART_LIMITS, throwFileSizeLimit: false });
  acceptJson(app);
  return app;
}

/** What programs call: the contract, /v1 and the gateways' notifications. */
export const addCalls = (app: FastifyInstance, context: Context): FastifyInstance =>
  app
    .register(contractRoutes, context)
    .register(partnerRoutes, context)
    .register(notificationRoutes, context);

export function addRoutes(app: FastifyInstance, context: Context): void {
  addMetrics(app, context);
  addCalls(app, context);
  app.register(documentRoutes, context);
  app.register(brandRoutes, context);
  app.register(payPageRoutes, context);
  app.register(policyLinkRoutes, context);
  app.register(verificationRoutes, context);
  app.register(statementRoutes, context);
  app.register(playerRoutes, context);
  app.register(widgetRoutes, context);
  app.register(codeFileRoutes, context);
  app.register(appRoutes, context);
  app.register(storybookRoutes, context);
  app.register(openApiRoutes, context);
  app.get('/healthz', PUBLIC, async () => {
    await context.db.execute(sql`select 1`);
    if (context.keyring.all.length === 0)
      throw new Error('The secret was changed without this server.');
    return { status: 'ok' };
  });
}
