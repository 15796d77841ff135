import { RETURN_CODE, type Envelope } from '@baodan/api-client';
import { callSchemas } from '@baodan/api-client/schemas';
import { languageOf } from '@baodan/validators/messages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { countAgainst } from '../limits/count-against';
import { PER_CALLER } from '../limits/per-caller';
import { inLanguage } from '../localized';
import { StartupError } from '../startup/startup-error';
import { guards } from './access';
import type { Caller, FileReply, Operation } from './operation';
import { readInput } from './read-input';
import { readMultipart } from './read-multipart';

const SUCCESS = { zh: '成功', en: 'Success' };

function callerOf({ headers, ip }: FastifyRequest, reply: FastifyReply): Caller {
  return {
    language: languageOf(headers['accept-language']),
    address: ip,
    origin: headers.origin,
    authorization: headers.authorization,
    orderToken: headers['order-token']?.toString(),
    idempotencyKey: headers['idempotency-key']?.toString(),
    setHeader: (name, value) => void reply.header(name, value),
  };
}

/** The specification puts some values in the query of a POST, so all three places are read. */
function inputOf({ query, body, params }: FastifyRequest): object {
  const fields = Array.isArray(body) ? { list: body } : typeof body === 'object' && body;
  const { id } = params as { id?: string };
  return { ...(query as object), ...fields, ...(params as object), ...(id && { policyId: id }) };
}

export function sendFile(reply: FastifyReply, { name, type, bytes }: FileReply): FastifyReply {
  // In this header an apostrophe is a separator, and encodeURIComponent leaves it alone.
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const disposition = `attachment; filename*=UTF-8''${encoded}`;
  return reply.type(type).header('content-disposition', disposition).send(Buffer.from(bytes));
}

/** Makes a route for every path of every call in the contract. */
export function serveContract(app: FastifyInstance, context: Context, operations: Operation[]) {
  for (const { call, input: schema, maxBytes: bodyLimit } of callSchemas) {
    const handle = operations.find((candidate) => candidate.call === call)?.handle;
    if (!handle) throw new StartupError(`No operation answers ${call.paths[0]}.`);

    const handler = async (request: FastifyRequest, reply: FastifyReply) => {
      const caller = callerOf(request, reply.header('cache-control', 'no-store'));
      const limit = PER_CALLER.get(call);
      if (limit) await countAgainst(context, limit, caller.address);
      if (call.body === 'multipart') request.body = await readMultipart(request);
      const input: unknown = readInput(schema, inputOf(request));
      await guards[call.access](context, { url: request.url, input, caller });
      const content = await handle({ ...context, log: request.log }, input as never, caller);
      if (call.reply === 'file') return sendFile(reply, content as FileReply);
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
        handler,
      });
    }
  }
}
