import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../apps/server/src/testing/free-port.js';
import { serve } from '../../e2e/server.js';

const PATIENCE_MS = 600_000;
/** Slowly enough to stay within a channel's reads a minute. */
const ASK_AGAIN_MS = 600;

/** Two built servers on one database, and a way in that behaves as a load balancer does. */
export async function startCluster(env) {
  async function start(port) {
    const server = await serve({ ...env, PORT: String(port), BAODAN_TRUST_PROXY: '1' });
    if (server.exitCode !== null) throw new Error(server.output);
    return server;
  }
  const ports = [await freePort(), await freePort()];
  const servers = await Promise.all(ports.map(start));
  let [turn, callers] = [0, 0];

  /** Asks the servers in turn until one gives an answer that `isFinal`. Without a body it is a GET. */
  async function insist(path, body, headers, isFinal) {
    // One address may not place so many orders in an hour.
    const from = { 'x-forwarded-for': `198.51.100.${callers++ % 250}` };
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
      const reply = await fetch(`http://127.0.0.1:${ports[turn++ % 2]}${path}`, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: { 'content-type': 'application/json', ...from, ...headers },
      })
        .then(async (response) => ({
          token: response.headers.get('order-token'),
          httpStatus: response.status,
          ...(await response.json()),
        }))
        .catch(() => undefined);
      if (reply && isFinal(reply)) return reply;
      if (reply) await sleep(ASK_AGAIN_MS);
    }
    throw new Error(`No server answered ${path}.`);
  }

  return {
    ask: (path, body, headers) =>
      insist(path, body, headers, ({ returnCode }) => !['9999', '1049'].includes(returnCode)),
    askPartner: (path, body, key = '', isDone = () => true) =>
      insist(
        `/v1${path}`,
        body,
        { authorization: 'Bearer bdk_sandbox', 'idempotency-key': key },
        (reply) => reply.httpStatus < 429 && isDone(reply),
      ),
    async killAndRestart(which) {
      await servers[which].stop('SIGKILL');
      servers[which] = await start(ports[which]);
    },
    stop: () => Promise.all(servers.map((server) => server.stop('SIGKILL'))),
  };
}
