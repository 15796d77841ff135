import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { browserOptions } from './scripts/chromium.js';
import { fromSource } from './scripts/from-source.js';

const SERVER = 'apps/server/src';

// The limit is for a test that hangs. None may fail because the machine is busy.
const project = (test, plugins = []) => ({
  plugins: [fromSource(), ...plugins],
  test: { testTimeout: 60_000, ...test },
});

const inBrowser = (name) => ({
  name,
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions: browserOptions() }),
    instances: [{ browser: 'chromium' }],
  },
});

const onServer = (name, files) =>
  project({
    name,
    ...files,
    globalSetup: `${SERVER}/testing/global-setup.ts`,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  });

const serverTests = () =>
  readdirSync(SERVER, { recursive: true }).flatMap((file) =>
    file.endsWith('.test.ts') ? `${SERVER}/${file.replaceAll(sep, '/')}` : [],
  );

const usesDatabase = (file) => readFileSync(file, 'utf8').includes('useServer');

export default defineConfig({
  test: {
    // Outside CI, Vitest would write a missing report and pass. Only `npm run report` may write.
    update: 'none',
    // It would leave one core of two idle.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      project({
        name: 'unit',
        include: [
          'packages/!(validators)/src/**/*.test.ts',
          'apps/portal/src/**/*.test.ts',
          'scripts/*.test.js',
          'packaging/reports/{api,exports}-report.test.js',
        ],
      }),
      // The rules must give the same answers wherever the device thinks it is.
      ...['Asia/Shanghai', 'America/Los_Angeles'].map((TZ) =>
        project({
          name: `unit in ${TZ}`,
          include: ['packages/validators/src/**/*.test.ts'],
          env: { TZ },
        }),
      ),
      onServer('server on PGlite', {
        include: [`${SERVER}/**/*.test.ts`, 'packaging/reports/server-report.test.js'],
        exclude: ['**/*.postgres.test.ts'],
      }),
      // The same tests, less those that touch no database.
      onServer('server on PostgreSQL', { include: serverTests().filter(usesDatabase) }),
      project(inBrowser('stories'), [storybookTest({ configDir: '.storybook' })]),
      project({ ...inBrowser('components'), include: ['packages/ui/src/**/*.test.tsx'] }),
    ],
  },
});
