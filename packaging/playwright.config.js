import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config.js';

export default defineConfig(e2e, {
  outputDir: '../test-results/packaging',
  // The two ways to install run side by side, and each installs once.
  workers: 2,
  projects: [
    { name: 'git', testMatch: 'git.spec.js', workers: 1 },
    { name: 'tarballs', testMatch: '*.spec.js', testIgnore: 'git.spec.js', workers: 1 },
  ],
});
