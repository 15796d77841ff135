import { once } from 'node:events';
import { createServer } from 'node:net';

async function isFree(port) {
  const probe = createServer().listen(port, '127.0.0.1');
  const free = await once(probe, 'listening').then(
    () => true,
    () => false,
  );
  if (free) await once(probe.close(), 'close');
  return free;
}

/** A free port whose successor is free too, below the range that outgoing connections draw from. */
export async function freePort() {
  const port = 10_000 + 2 * Math.floor(Math.random() * 10_000);
  return port !== 10_080 && (await isFree(port)) && (await isFree(port + 1)) ? port : freePort();
}
