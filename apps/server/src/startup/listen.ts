import type { FastifyInstance } from 'fastify';
import { StartupError } from './startup-error';

export async function listen(app: FastifyInstance, host: string, port: number): Promise<void> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what uses it, or set PORT (Baodan takes PORT and PORT+1).`
        : `Cannot listen on ${host} port ${port} (${error.code}). Check HOST and PORT.`,
    );
  });
}
