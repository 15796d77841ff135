import { join, resolve } from 'node:path';
import { PNPM } from './install.js';
import { PUBLISHED, tarballName } from './packages.js';
import { root, run } from './run.js';

const destination = resolve(process.argv[2] ?? join(root, 'tarballs'));
const tarballs = PUBLISHED.map((cwd) => [cwd, join(destination, tarballName(cwd, process.env))]);

await import('./build.js');
for (const [cwd, file] of tarballs) {
  console.log(`Packing ${file}…`);
  await run(`${PNPM} pack --out "${file}"`, { cwd, quiet: true });
}
