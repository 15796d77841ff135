import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../apps/server/src/testing/free-port.js';
import { serve } from '../../e2e/server.js';

const PATIENCE_MS = 120_000;

/** Two built servers on one database, and a way in that behaves as a load balancer does. */
export async function startCluster(env) {
  async function start(port) {
    const server = await serve({ ...env, PORT: String(port) });
    if (server.exitCode !== null) throw new Error(server.output);
    return server;
  }
  const ports = [await freePort(), await freePort()];
  const servers = await Promise.all(ports.map(start));
  let turn = 0;

  return {
    /** Asks the servers in turn until one answers. Without a body it is a GET. */
    async ask(path, body, headers) {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
        const reply = await fetch(`http://127.0.0.1:${ports[turn++ % 2]}${path}`, {
          ...(body && { method: 'POST', body: JSON.stringify(body) }),
          headers: { 'content-type': 'application/json', ...headers },
        })
          .then(async (response) => ({
            token: response.headers.get('order-token'),
            ...(await response.json()),
          }))
          .catch(() => undefined);
        if (reply && !['9999', '1049'].includes(reply.returnCode)) return reply;
      }
      throw new Error(`No server answered ${path}.`);
    },
    async killAndRestart(which) {
      await servers[which].stop('SIGKILL');
      servers[which] = await start(ports[which]);
    },
    stop: () => Promise.all(servers.map((server) => server.stop('SIGKILL'))),
  };
}
