import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { browserOptions } from './scripts/chromium.js';
import { fromSource } from './scripts/from-source.js';

const project = (test, plugins = []) => ({ plugins: [fromSource(), ...plugins], test });

const inBrowser = (name) => ({
  name,
  testTimeout: 60_000,
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions: browserOptions() }),
    instances: [{ browser: 'chromium' }],
  },
});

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
          'scripts/*.test.js',
          'packaging/reports/exports-report.test.js',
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
      project({
        name: 'server',
        include: ['apps/server/src/**/*.test.ts', 'packaging/reports/server-report.test.js'],
        globalSetup: 'apps/server/src/testing/global-setup.ts',
        testTimeout: 60_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: 30_000 } },
      }),
      project(inBrowser('stories'), [storybookTest({ configDir: '.storybook' })]),
      project({ ...inBrowser('components'), include: ['packages/ui/src/**/*.test.tsx'] }),
    ],
  },
});
