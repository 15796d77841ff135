import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { ensureDeployTools } from './deploy-tools.js';
import { install } from './install.js';
import { ensureOtherBrowsers } from './other-browsers.js';
import { PROGRAMS } from './packages.js';
import { ensurePoppler } from './poppler.js';
import { ensurePostgres } from './postgres.js';
import { root, run } from './run.js';

const CACHE = 'node_modules/.cache/baodan';

const typeCheck = (program, at) =>
  `tsc -p ${program} --incremental --tsBuildInfoFile ${CACHE}/types-${at}`;

// A step's lanes run side by side, and the commands of a lane in turn.
const EVERY_CHANGE = {
  'Format, lint, dead code, types and the build': [
    [`eslint --max-warnings 0 --cache --cache-strategy content --cache-location ${CACHE}/lint .`],
    [
      'prettier --check --cache --log-level warn .',
      ...PROGRAMS.map(typeCheck),
      'knip --no-config-hints',
      'node scripts/build.js --only=validators,api-client,server,widgets,portal,travel-site,player,examples,reference',
    ],
  ],
  'Rules, the promises of past releases, and the server': [
    ['vitest run --project "unit*" --project "server*"'],
  ],
  'Stories with axe, and what every component promises': [
    ['vitest run --project stories --project components'],
  ],
  'The main journeys, in a browser': [['playwright test --config e2e --project journeys']],
};

const BEFORE_A_RELEASE = {
  'The whole build, and the rest of the server on PGlite': [
    ['node scripts/build.js'],
    ['vitest run --project "release*"'],
  ],
  'Every browser test on PGlite, with every view, and the fault run': [
    ['playwright test --config e2e --project release'],
  ],
  'The packages, installed elsewhere': [['playwright test --config packaging']],
};

// What lint says of a file can depend on others, so a complaint is never remembered.
process.on('exit', (status) => status && rmSync(join(root, CACHE, 'lint'), { force: true }));

const secondsSince = (start) => `${Math.round((Date.now() - start) / 1000)} s`;

async function runInTurn(commands) {
  for (const command of commands) await run(command);
}

const isRelease = process.argv[2] === 'release';

await install();
await ensureChromium();
await ensurePostgres();
await ensurePoppler();
if (isRelease) await ensureOtherBrowsers();
if (isRelease) await ensureDeployTools();
const began = Date.now();
for (const [name, lanes] of Object.entries(isRelease ? BEFORE_A_RELEASE : EVERY_CHANGE)) {
  const start = Date.now();
  console.log(`\n▶ ${name}`);
  await Promise.all(lanes.map(runInTurn));
  console.log(`  ${name}: ${secondsSince(start)}`);
}
console.log(`\nEvery check passed, in ${secondsSince(began)}.`);
