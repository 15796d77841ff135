import { findPlans, getPlans, RETURN_CODE, type Call, type Envelope } from '@baodan/api-client';
import { callSchemas } from '@baodan/api-client/schemas';
import { languageOf } from '@baodan/validators/messages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ObjectSchema } from 'yup';
import { auditCall } from '../../office/audit/audit-call';
import { recordSightings } from '../../office/audit/sightings';
import { answerOnce } from '../../platform/http/answer-once';
import type { Caller, FileReply, Operation } from '../../platform/http/operation';
import { inputReader } from '../../platform/http/read-input';
import { readMultipart } from '../../platform/http/read-multipart';
import { sendFile } from '../../platform/http/send-file';
import { inLanguage } from '../../platform/localized';
import { sha256 } from '../../platform/secrets/sha256';
import { StartupError } from '../../platform/settings/startup-error';
import { readAliases, withAliases } from '../../sales/orders/aliases';
import { anyViewerOf } from '../../sellers/logins/tokens';
import type { Context } from '../context';
import { guards } from './access';
import { admit, countIfChunked } from './admit';
import { answerDeadLink } from './answer-errors';

const SUCCESS = { zh: '成功', en: 'Success' };

/** A phone's first price waits for these, and they hold no secret that a compressed length could give away. */
const COMPRESSED: Call[] = [getPlans, findPlans];

export function callerOf({ headers, ip }: FastifyRequest, reply: FastifyReply): Caller {
  const { 'accept-language': accepted = '' } = headers;
  return {
    language: languageOf(accepted),
    namedLanguage: /^(?:zh|en)/i.test(accepted) ? languageOf(accepted) : undefined,
    address: ip,
    agent: headers['user-agent'] ?? '',
    origin: headers.origin,
    authorization: headers.authorization,
    orderToken: headers['order-token']?.toString(),
    idempotencyKey: headers['idempotency-key']?.toString(),
    setHeader: (name, value) => void reply.header(name, value),
  };
}

/** The specification puts some values in the query of a POST, so query, body and path arrive as one input. */
function inputOf({ query, body, params }: FastifyRequest, names: string[]): object {
  const given = (Array.isArray(body) ? { list: body } : Object(body)) as Record<string, unknown>;
  // Only those that the call takes are copied, however many there are.
  const fields = Object.fromEntries(
    names.filter((name) => Object.hasOwn(given, name)).map((name) => [name, given[name]]),
  );
  const { id } = params as { id?: string };
  return { ...(query as object), ...fields, ...(params as object), ...(id && { policyId: id }) };
}

/** All that makes one request the same as another. */
async function identify(
  context: Context,
  call: Call,
  input: Record<string, unknown>,
  caller: Caller,
) {
  const { multipartFile } = input;
  const file =
    multipartFile instanceof Blob && sha256(new Uint8Array(await multipartFile.arrayBuffer()));
  return [caller.idempotencyKey, call.paths[0], await anyViewerOf(context, caller), input, file];
}

/** Makes a route for every path of every call in the contract. */
export function serveContract(
  app: FastifyInstance,
  context: Context,
  operations: Operation<Context>[],
) {
  for (const { call, input: schema, maxBytes: bodyLimit } of callSchemas) {
    const handle = operations.find((candidate) => candidate.call === call)?.handle;
    if (!handle) throw new StartupError(`No operation answers ${call.paths[0]}.`);

    const readInput = inputReader(schema);
    const names = schema instanceof ObjectSchema ? Object.keys(schema.fields) : [];
    const handler = async (request: FastifyRequest, reply: FastifyReply) => {
      const caller = callerOf(request, reply.header('cache-control', 'no-store'));

      await countIfChunked(context, request);
      if (call.body === 'multipart') request.body = await readMultipart(request);
      const input = readInput(request, inputOf(request, names)) as Record<string, unknown>;
      // What the call does not take is let go before anything is waited for.
      request.body = undefined;
      await readAliases(context, call.access, input, caller);
      const auditor = await auditCall(context, call, input, caller);
      try {
        await guards[call.access](context, { url: request.url, input, caller });
      } catch (error) {
        await auditor.turnedAway(error);
        throw error;
      }
      const work = () =>
        auditor.around({ ...context, log: request.log }, (own) =>
          handle(own, input as never, caller),
        );
      const answer = await (call.isOnce && caller.idempotencyKey
        ? answerOnce(context, await identify(context, call, input, caller), work)
        : work());
      await recordSightings(context, call, input, answer, caller);
      if (call.reply === 'file') return sendFile(reply, answer as FileReply);
      const viewer = call.access === 'login' ? await anyViewerOf(context, caller) : undefined;
      const content = await withAliases(context, viewer, answer);
      const returnMsg = inLanguage(SUCCESS, caller.language);
      return { returnCode: RETURN_CODE.ok, returnMsg, success: true, content } satisfies Envelope;
    };

    for (const path of call.paths) {
      const url = path.replace(/\{(\w+)\}/g, ':$1');
      app.route({
        // So that a client can keep a password out of the address.
        method: path.includes('/b2bCustomerWebuser/') ? ['GET', 'POST'] : call.method,
        url,
        config: { access: call.access },
        bodyLimit,
        // A HEAD would do the work of a GET, such as sending mail, for a link checker.
        exposeHeadRoute: call.reply === 'file',
        compress: COMPRESSED.includes(call) && {},
        preParsing: (request, reply) => admit(context, call, request, reply),
        ...(call.access === 'signed-link' && { errorHandler: answerDeadLink(context) }),
        handler,
      });
    }
  }
}
