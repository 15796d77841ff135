import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { install } from './install.js';
import { root, run } from './run.js';

const typedFolders = ['packages', 'apps']
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, 'tsconfig.json')));

const STEPS = {
  Format: 'prettier --check .',
  Lint: 'eslint --max-warnings 0 .',
  Types: [...typedFolders, '.storybook'].map((folder) => `tsc -p ${folder}`).join(' && '),
  'Unit and server tests': 'vitest run --project "unit*" --project server',
  'Stories with axe, and what every component promises':
    'vitest run --project stories --project components',
  Build: 'node scripts/build.js',
  'The built product, in a browser': 'playwright test --config e2e/playwright.config.js',
  'The packages, installed elsewhere': 'playwright test --config packaging/playwright.config.js',
};

await install();
await ensureChromium();
for (const [name, command] of Object.entries(STEPS)) {
  console.log(`\n▶ ${name}`);
  await run(command);
}
console.log('\nEvery check passed.');
