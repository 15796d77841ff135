import { defineConfig } from '@playwright/test';
import { browserOptions } from '../scripts/chromium.js';

export default defineConfig({
  outputDir: '../test-results',
  forbidOnly: true,
  workers: 2,
  // For a test that hangs. None may fail because the machine is busy.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: browserOptions(), actionTimeout: 20_000, screenshot: 'only-on-failure' },
});
