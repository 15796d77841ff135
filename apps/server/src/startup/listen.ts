import type { FastifyInstance } from 'fastify';
import { StartupError } from './startup-error';

const GRACE_MS = 2_000;

/** Browsers open spare connections that would hold up closing for a minute, so those are cut. */
async function close(app: FastifyInstance): Promise<void> {
  const timer = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearTimeout(timer);
}

/** Gives the function that stops listening. */
export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
): Promise<() => Promise<void>> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what uses it, or set PORT (Baodan takes PORT and PORT+1).`
        : `Cannot listen on ${host} port ${port} (${error.code}). Check HOST and PORT.`,
    );
  });
  return () => close(app);
}
