import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../startup/settings';
import { startServer } from '../startup/start-server';
import { freePort } from './free-port.js';

/** Makes one fresh data folder. Copying it is much quicker than making another. */
export default async function setup({ provide }) {
  const scratch = await mkdtemp(join(tmpdir(), 'baodan-test-'));
  const env = { PORT: String(await freePort()), BAODAN_DATA_DIR: join(scratch, 'fresh') };
  const server = await startServer(readSettings(env), { examples: false });
  await server.stop();
  provide('scratch', scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
