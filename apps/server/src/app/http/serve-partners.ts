import { partnerSchemas } from '@baodan/api-client/internal/partner';
import type { FastifyPluginCallback, FastifyRequest } from 'fastify';

import { idempotencyOf } from '../../partners/api/once';
import type { PartnerOperation } from '../../partners/api/operation';
import { rateOf } from '../../partners/api/rates';
import { unknownFields } from '../../partners/api/unknown-fields';
import { offerAnswers } from '../../partners/offers/routes';
import { orderAnswers } from '../../partners/orders/routes';
import { inputReader } from '../../platform/http/read-input';
import { Refusal, refuseIfAny } from '../../platform/http/refusal';
import { countAgainst } from '../../platform/limits/count-against';
import { say } from '../../platform/localized';
import { StartupError } from '../../platform/settings/startup-error';
import { channelOfCaller } from '../../sellers/channels/keys';
import type { Channel } from '../../sellers/channels/tables';
import type { Context } from '../context';
import { admit, countIfChunked } from './admit';
import { callerOf } from './serve-contract';

const OPERATIONS: PartnerOperation<Context>[] = [...offerAnswers, ...orderAnswers];

const NO_OBJECT = say('请求内容应为 JSON 对象', 'The body must be a JSON object.');

/** The query counts in a POST too, so that `?preview=true` is never taken for the real thing. */
function inputOf({ query, body = {}, params }: FastifyRequest): object {
  if (typeof body !== 'object' || !body || Array.isArray(body))
    throw new Refusal('refused', NO_OBJECT, { status: 400 });
  return { ...(query as object), ...body, ...(params as object) };
}

/** Makes a route for every call of `/v1`. */
export const partnerRoutes: FastifyPluginCallback<Context> = (scope, context, done) => {
  const channels = new WeakMap<FastifyRequest, Channel>();
  // Many clients name JSON for a POST that has no body.
  scope.addHook('onRequest', ({ headers }, _, next) => {
    if (!Number(headers['content-length']) && !headers['transfer-encoding'])
      delete headers['content-type'];
    next();
  });

  for (const described of partnerSchemas) {
    const { call, input: schema, maxBytes: bodyLimit } = described;
    const handle = OPERATIONS.find((candidate) => candidate.call === call)?.handle;
    if (!handle) throw new StartupError(`No operation answers ${call.path}.`);
    const readInput = inputReader(schema);

    scope.route({
      method: call.method,
      url: call.path.replace(/\{(\w+)\}/g, ':$1'),
      config: { access: 'channel-key' },
      bodyLimit,
      async preParsing(request, reply) {
        const channel = await channelOfCaller(context, callerOf(request, reply));
        channels.set(request, channel);
        await countAgainst(context, rateOf(call), channel.id);
        await admit(context, undefined, request, reply);
      },
      async handler(request, reply) {
        const caller = callerOf(request, reply.header('cache-control', 'no-store'));
        const channel = channels.get(request) as Channel;
        await countIfChunked(context, request);
        const given = inputOf(request);
        request.body = undefined;
        refuseIfAny(unknownFields(described, given));
        const input: unknown = readInput(request, given);
        const idempotency = idempotencyOf(channel, caller.idempotencyKey, [call.path, input]);
        const partner = { ...caller, channel, idempotency };
        const answer = await handle({ ...context, log: request.log }, input as never, partner);
        return reply
          .code(call.status ?? 200)
          .type('application/json; charset=utf-8')
          .send(answer);
      },
    });
  }
  done();
};
