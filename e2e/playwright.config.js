import { defineConfig } from '@playwright/test';
import { SETTINGS } from './settings.js';

export default defineConfig(SETTINGS, {
  outputDir: '../test-results',
  globalSetup: './global-setup.js',
  // One more than CI has cores, since a test often waits for a poll or a job.
  workers: 3,
  projects: [
    { name: 'journeys', grep: /@journey/, use: { database: 'PostgreSQL' } },
    { name: 'release', use: { database: 'PGlite' }, metadata: { looks: true } },
  ],
});
