import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProduct } from '../e2e/server.js';
import { root } from '../scripts/run.js';
import { heading, report } from './measure.js';

heading('Filling a sandbox on PGlite');
const product = await startProduct((text) => text);
try {
  let isOver = false;
  const filling = product.baodan('sandbox', 'fill').finally(() => (isOver = true));
  const waits = [];
  for (; !isOver; await sleep(100)) {
    const asked = performance.now();
    await (await fetch(`${product.url}/healthz`)).text();
    waits.push(performance.now() - asked);
  }
  console.log(`  ${(await filling).stdout.split('\n')[0]}`);
  report('The slowest /healthz meanwhile, in seconds', Math.max(...waits) / 1_000, 2);

  // The shell counts the time of the processes that print, too.
  const timed = `TIMEFORMAT='%R %U %S'; { time "$0" "$1" sandbox fill >/dev/null; } 2>&1`;
  const env = { PATH: process.env.PATH, BAODAN_DATA_DIR: join(product.folder, 'alone') };
  const program = [process.execPath, join(root, 'apps/server/dist/baodan.js')];
  const [wall, user, system] = String(execFileSync('bash', ['-c', timed, ...program], { env }))
    .split(' ')
    .map(Number);
  console.log(`  With no server, and making the database, it took ${wall.toFixed(0)} s.`);
  report('CPU seconds', user + system, 75);
} finally {
  await product.dispose();
}
