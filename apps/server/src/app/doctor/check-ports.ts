import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Settings } from '../../platform/settings/settings';
import { cannotListen } from '../startup/listen';
import type { Findings } from './findings';

async function tryListening(host: string, port: number) {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}

const isBaodanAt = (url: string) =>
  fetch(`${url}/healthz`, { redirect: 'error', signal: AbortSignal.timeout(5_000) })
    .then(
      async (reply) =>
        reply.headers.has('request-id') && (await reply.text()) === '{"status":"ok"}',
    )
    .catch(() => false);

/** Gives whether a server is running with these settings already, which is no mistake. */
export async function checkPorts(
  { host, port, ownUrl, sandbox }: Settings,
  { examples }: { examples: boolean },
  { errors, warnings }: Findings,
): Promise<boolean> {
  for (const one of sandbox && examples ? [port, port + 1] : [port]) {
    const failure = await tryListening(host, one);
    if (one === port && failure?.code === 'EADDRINUSE' && (await isBaodanAt(ownUrl))) {
      warnings.push(`Baodan is running on PORT ${port}. Stop it before you start another there.`);
      return true;
    }
    if (failure) errors.push(cannotListen(failure, host, one).message);
  }
  return false;
}
