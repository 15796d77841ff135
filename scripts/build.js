import { cpSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compressScripts } from './compress.js';
import { install } from './install.js';
import { root, run } from './run.js';
import { whenStale } from './when-stale.js';

const PUBLIC = 'apps/server/public';
const RULES = ['packages/validators', 'packages/api-client'];
const COMPONENTS = [...RULES, 'packages/ui'];
const SETTINGS = [
  'pnpm-lock.yaml',
  ...['app-settings', 'browser-floor', 'component-ids', 'old-browser'].map(
    (name) => `scripts/${name}.js`,
  ),
];

const library = (name) => ({
  name,
  inputs: [`packages/${name}`],
  output: `packages/${name}/dist`,
  command: 'tsup',
  cwd: `packages/${name}`,
});

const TARGETS = [
  ...['validators', 'api-client', 'ui'].map(library),
  {
    name: 'server',
    inputs: [
      ...RULES,
      ...['src', 'package.json', 'tsup.config.js'].map((path) => `apps/server/${path}`),
    ],
    output: 'apps/server/dist',
    command: 'tsup',
    cwd: 'apps/server',
  },
  {
    name: 'widgets',
    inputs: [...COMPONENTS, 'packages/widgets'],
    output: `${PUBLIC}/widgets/v1`,
    command: 'node build/index.js',
    cwd: 'packages/widgets',
    copy: 'packages/widgets/dist',
    isCompressed: true,
  },
  ...['portal', 'travel-site'].map((name) => ({
    name,
    inputs: [...COMPONENTS, `apps/${name}`],
    output: `${PUBLIC}/apps/${name}`,
    command: 'vite build',
    cwd: `apps/${name}`,
    copy: `apps/${name}/dist`,
    isCompressed: true,
  })),
  {
    name: 'player',
    inputs: [
      'packages/ui/src/base/theme',
      ...['src/player', 'src/trail', 'player.config.js'].map((path) => `apps/portal/${path}`),
    ],
    output: `${PUBLIC}/player`,
    command: 'vite build --config player.config.js',
    cwd: 'apps/portal',
  },
  { name: 'examples', inputs: ['examples'], output: `${PUBLIC}/examples`, copy: 'examples' },
  {
    name: 'reference',
    inputs: ['apps/server/reference'],
    output: `${PUBLIC}/reference`,
    copy: 'apps/server/reference',
    // The whole package has 13 MB.
    files: [
      'swagger-ui-bundle.js',
      'swagger-ui-bundle.js.LICENSE.txt',
      'swagger-ui.css',
      'LICENSE',
      'NOTICE',
    ].map((name) => `node_modules/swagger-ui-dist/${name}`),
  },
  {
    name: 'storybook',
    inputs: [...COMPONENTS, 'packages/widgets', 'apps/portal', 'apps/travel-site', '.storybook'],
    output: `${PUBLIC}/storybook`,
    command: `storybook build --output-dir ${PUBLIC}/storybook`,
  },
];

const only = process.argv.find((word) => word.startsWith('--only='))?.split(/[=,]/);

await install();
for (const { name, inputs, output, command, cwd, copy, files = [], isCompressed } of TARGETS) {
  if (only && !only.includes(name)) continue;
  await whenStale({ name, inputs: [...inputs, ...SETTINGS], output }, async () => {
    console.log(`Building ${name}…`);
    rmSync(join(root, output), { recursive: true, force: true });
    if (command) await run(command, { cwd, quiet: true, env: { NODE_ENV: 'production' } });
    if (copy) cpSync(join(root, copy), join(root, output), { recursive: true });
    for (const file of files) cpSync(join(root, file), join(root, output, basename(file)));
    if (isCompressed) await compressScripts(join(root, output));
  });
}
