import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';
import { whenStale } from './when-stale.js';

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Baodan needs Node 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}

/** Installs the workspace with its own version of pnpm, which npx fetches. */
export async function install() {
  requireNode();
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];
  await whenStale({ name: 'install', inputs, output: 'apps/server/node_modules' }, async () => {
    console.log('Installing dependencies…');
    // CI keeps pnpm from asking questions. The tools are needed whatever NODE_ENV says.
    await run(`npx --yes ${packageManager} install --frozen-lockfile --prod=false`, {
      env: { CI: 'true' },
      quiet: true,
    });
  });
}
