import { install } from './install.js';
import { run } from './run.js';

await install();
await run('vitest run report.test. --update');
