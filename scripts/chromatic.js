import { run } from './run.js';

if (process.env.CHROMATIC_PROJECT_TOKEN) {
  await import('./build.js');
  await run('chromatic');
} else {
  console.log('CHROMATIC_PROJECT_TOKEN is not set, so Chromatic is skipped.');
}
