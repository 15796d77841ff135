import type { Call, Envelope } from '@baodan/api-client';
import type { PartnerCall, PartnerProblem } from '@baodan/api-client/internal/partner';
import type { InjectOptions } from 'fastify';
import { randomUUID } from 'node:crypto';
import { logIn } from '../../sellers/logins/tokens';
import type { Viewer } from '../../sellers/logins/viewer';
import { LeftOut } from './left-out';
import type { Stage } from './stage';

/** Kept for documentation, so that no real caller's rate limits are used up. */
const ADDRESS = '203.0.113.2';
const CALL_MS = 11_000;

/** Each request takes a few made-up seconds, and the jobs that it queues are done before the next. */
export async function send(stage: Stage, request: InjectOptions & { url: string }) {
  stage.moveTo(new Date(stage.context.now().getTime() + CALL_MS));
  const reply = await stage.app.inject({ ...request, remoteAddress: ADDRESS });
  if (reply.statusCode >= 500) throw new Error(`${request.url} failed: ${reply.body}`);
  await stage.finishJobs();
  return reply;
}

export type Ask = <Input extends object, Content>(
  call: Call<Input, Content>,
  input: NoInfer<Input>,
) => Promise<Content>;

/** Someone at a browser on our own site, who keeps the token of the order that they save. */
export async function visitor(stage: Stage, viewer?: Viewer): Promise<Ask> {
  const { context } = stage;
  const headers: Record<string, string> = {
    origin: new URL(context.settings.publicUrl).origin,
    ...(viewer && { authorization: await logIn(context, viewer) }),
  };
  return async <Input extends object, Content>(
    { method, paths: [url] }: Call<Input, Content>,
    input: Input,
  ) => {
    const values =
      method === 'GET' ? { query: input as Record<string, string> } : { payload: input };
    const reply = await send(stage, { method, url, headers, ...values });
    const { success, returnMsg, content } = reply.json<Envelope>();
    if (!success) throw new LeftOut(`${url}: ${returnMsg}`);
    if (reply.headers['order-token']) headers['order-token'] = String(reply.headers['order-token']);
    return content as Content;
  };
}

/** A partner's server, for the POSTs of /v1. */
export const partner =
  (stage: Stage, key: string) =>
  async <Input extends object, Reply>(
    { path }: PartnerCall<Input, Reply>,
    input: NoInfer<Input>,
  ): Promise<Reply> => {
    const { id = '', ...payload }: { id?: string } = input;
    const reply = await send(stage, {
      ...{ method: 'POST', url: path.replace('{id}', id), payload },
      headers: { authorization: `Bearer ${key}`, 'idempotency-key': randomUUID() },
    });
    if (reply.statusCode >= 400)
      throw new LeftOut(`${path}: ${reply.json<PartnerProblem>().detail}`);
    return reply.json<Reply>();
  };

export const operator = (stage: Stage) =>
  visitor(stage, { role: 'operator', loginName: 'operator' });
