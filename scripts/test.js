import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { install } from './install.js';
import { ensurePostgres } from './postgres.js';
import { root, run } from './run.js';

const typedFolders = ['packages', 'apps']
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, 'tsconfig.json')));

// The commands of a step run side by side.
const STEPS = {
  'Format, lint, dead code and types': [
    'eslint --max-warnings 0 . && knip --no-config-hints',
    [
      'prettier --check .',
      ...[...typedFolders, '.storybook'].map((folder) => `tsc -p ${folder}`),
    ].join(' && '),
  ],
  'Unit and server tests': ['vitest run --project "unit*" --project "server*"'],
  'Stories with axe, what every component promises, and the build': [
    'vitest run --project stories --project components',
    'node scripts/build.js',
  ],
  'The built product, in a browser': ['playwright test --config e2e/playwright.config.js'],
  'The packages, installed elsewhere': ['playwright test --config packaging/playwright.config.js'],
};

await install();
await ensureChromium();
await ensurePostgres();
for (const [name, commands] of Object.entries(STEPS)) {
  const start = Date.now();
  console.log(`\n▶ ${name}`);
  await Promise.all(commands.map((command) => run(command)));
  console.log(`  ${name}: ${Math.round((Date.now() - start) / 1000)} s`);
}
console.log('\nEvery check passed.');
