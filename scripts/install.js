import { readManifest } from './packages.js';
import { run } from './run.js';
import { whenStale } from './when-stale.js';

/** The workspace's own version of pnpm, which npx fetches. */
export const PNPM = `npx --yes ${readManifest('.').packageManager}`;

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Baodan needs Node 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}

export async function install() {
  requireNode();
  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];
  await whenStale({ name: 'install', inputs, output: 'apps/server/node_modules' }, async () => {
    console.log('Installing dependencies…');
    // CI keeps pnpm from asking questions. The tools are needed whatever NODE_ENV says.
    await run(`${PNPM} install --frozen-lockfile --prod=false`, {
      env: { CI: 'true' },
      quiet: true,
    });
  });
}
