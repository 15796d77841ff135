import type { FastifyInstance } from 'fastify';
import type { ServerResponse } from 'node:http';
import { StartupError } from '../../platform/settings/startup-error';

const GRACE_MS = 30_000;

/**
 * Gives the way to close: it takes no more connections, and lets the requests in hand finish.
 * Browsers open spare connections that would hold up closing for a minute, so the rest are cut.
 */
function closerOf(app: FastifyInstance): () => Promise<void> {
  let inHand = 0;
  const finish = () => inHand--;
  app.server.on('request', (_, response: ServerResponse) => {
    inHand++;
    response.on('close', finish);
  });
  return async () => {
    const end = Date.now() + GRACE_MS;
    const timer = setInterval(() => {
      if (inHand === 0 || Date.now() > end) app.server.closeAllConnections();
    }, 50);
    await app.close();
    clearInterval(timer);
  };
}

export const cannotListen = ({ code }: NodeJS.ErrnoException, host: string, port: number) =>
  new StartupError(
    code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what uses it, or set PORT (Baodan takes PORT and PORT+1).`
      : `Cannot listen on ${host} port ${port} (${code}). Check HOST and PORT.`,
  );

/** Gives the function that stops listening. */
export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
): Promise<() => Promise<void>> {
  const close = closerOf(app);
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw cannotListen(error, host, port);
  });
  return close;
}
