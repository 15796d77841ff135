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
  // Files share a process, and so its modules: loading them takes longer than most tests.
  test: { testTimeout: 60_000, isolate: false, ...test },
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

const usesServer = (file) => readFileSync(file, 'utf8').includes('useServer');

/** What is PGlite's own: start-up with a sale, the queue, dumps, and commands by way of its lock. */
const OF_PGLITE = /\.pglite\.|\/(?:start-server|dumps|commands)\.test/;

// These replace a module, which would last beyond their own file.
const WITH_MOCKS = [
  'packages/ui/**/{texts,keys-report,follow-sale,lean-i18next}.test.ts',
  'packages/widgets/**/lean-styled.test.ts',
];

export default defineConfig({
  test: {
    // Outside CI, Vitest would write a missing report and pass. Only `npm run report` may write.
    update: 'none',
    // One more than there are cores, since the server's tests often wait for a job.
    maxWorkers: availableParallelism() + 1,
    reporters: ['dot'],
    silent: 'passed-only',
    projects: [
      project({
        name: 'unit',
        include: [
          'packages/!(validators)/src/**/*.test.ts',
          'apps/portal/src/**/*.test.ts',
          'scripts/**/*.test.js',
          '.storybook/*.test.js',
          'packaging/reports/{api,exports,types}-report.test.js',
          'releases/*.test.js',
        ],
        exclude: [...WITH_MOCKS, '**/node_modules/**'],
      }),
      project({ name: 'unit with mocks', include: WITH_MOCKS, isolate: true }),
      // The rules must give the same answers wherever the device thinks it is.
      ...['Asia/Shanghai', 'America/Los_Angeles'].map((TZ) =>
        project({
          name: `unit in ${TZ}`,
          include: ['packages/validators/src/**/*.test.ts'],
          env: { TZ },
        }),
      ),
      onServer('server on PostgreSQL', {
        include: [
          `${SERVER}/**/*.test.ts`,
          'packaging/reports/server-report.test.js',
          'e2e/model/*.model.js',
        ],
        exclude: ['**/*.pglite.test.ts'],
      }),
      onServer('server on PGlite', {
        include: serverTests().filter((file) => OF_PGLITE.test(file)),
      }),
      onServer('release on PGlite', {
        include: serverTests().filter((file) => usesServer(file) && !OF_PGLITE.test(file)),
        exclude: ['**/*.postgres.test.ts'],
      }),
      project(inBrowser('stories'), [storybookTest({ configDir: '.storybook' })]),
      project({ ...inBrowser('components'), include: ['packages/ui/src/**/*.test.tsx'] }),
    ],
  },
});
