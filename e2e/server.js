import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createDatabase } from '../apps/server/src/testing/databases.js';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { allowingRepeats, copyProducts } from '../apps/server/src/testing/sample-products.js';
import { root } from '../scripts/run.js';

const BAODAN = join(root, 'apps/server/dist/baodan.js');

export const baodan = (env, ...words) =>
  promisify(execFile)(process.execPath, [BAODAN, ...words], { env });

/** Runs the built `baodan serve` until it says that it is running, or exits. */
export async function serve(env, program = BAODAN) {
  const child = spawn(process.execPath, [program, 'serve'], {
    env: { PATH: process.env.PATH, ...env },
  });
  const closed = once(child, 'close');
  let output = '';
  const ready = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => (output += data).includes('Baodan is running') && resolve());
    }
  });
  await Promise.race([ready, closed]);
  child.stdout.removeAllListeners('data').resume();
  return {
    output,
    exitCode: child.exitCode,
    pid: child.pid,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}

/** The settings for a copy of what `global-setup.js` made. With no `database`, the server makes a PGlite itself. */
async function dataOf(database, folder) {
  const { FRESH_PGLITE, FRESH_POSTGRES } = process.env;
  if (database === 'PostgreSQL')
    return {
      BAODAN_MODE: 'sandbox',
      DATABASE_URL: await createDatabase(FRESH_POSTGRES, { copy: true }),
    };
  if (database === 'PGlite') await cp(FRESH_PGLITE, folder, { recursive: true });
  return { BAODAN_DATA_DIR: folder };
}

/** A server on ports and in a folder of its own. */
export async function startProduct(edit = allowingRepeats, database = undefined) {
  const folder = await mkdtemp(join(tmpdir(), 'baodan-e2e-'));
  const port = await freePort();
  const env = {
    PORT: String(port),
    ...(await dataOf(database, join(folder, '.data'))),
    BAODAN_PRODUCTS_DIR: await copyProducts(join(folder, 'samples'), edit),
  };
  let running = await serve(env);
  if (running.exitCode !== null) throw new Error(running.output);
  return {
    env,
    folder,
    url: `http://127.0.0.1:${port}`,
    partnerUrl: `http://127.0.0.1:${port + 1}`,
    /** The latest SMS code that this phone was sent. */
    async codeFor(phone) {
      const outbox = await (await fetch(`http://127.0.0.1:${port}/sandbox/outbox`)).text();
      return new RegExp(`${phone}[^<]*</h2>\\s*<pre>您的验证码是 (\\d{6})`).exec(outbox)[1];
    },
    baodan: (...words) => baodan(env, ...words),
    async restart({ signal, changes, meanwhile } = {}) {
      await running.stop(signal);
      await meanwhile?.();
      running = await serve({ ...env, ...changes });
    },
    async dispose() {
      await running.stop();
      await rm(folder, { recursive: true });
    },
  };
}
