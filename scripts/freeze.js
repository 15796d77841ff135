// Writes what this release promises into releases/<name>, which is never changed afterwards.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { entryPoints } from '../packaging/reports/entry-points.js';
import { pathIn, RELEASES } from '../releases/releases.js';
import { freezePrograms } from './freeze-programs.js';
import { readManifest } from './packages.js';
import { root, run } from './run.js';

const [release = readManifest('apps/server').version] = process.argv.slice(2);
if (existsSync(pathIn(release))) {
  console.error(`Release ${release} is frozen already. Raise the version first.`);
  process.exit(1);
}
mkdirSync(pathIn(release));

const keep = (from, to = basename(from), filter) =>
  cpSync(join(root, from), pathIn(release, to), { recursive: true, filter });
const inTypes = (types) => types.replace(/^packages\/|\/dist/g, '');

for (const dist of new Set(entryPoints.map(({ types }) => dirname(types)))) {
  const folder = dirname(dist);
  await run(readManifest(folder).scripts.prepack, { cwd: folder, quiet: true });
  keep(dist, join('types', inTypes(dist)), (path) => /(?:dist|\.d\.ts)$/.test(path));
}
const files = Object.fromEntries(entryPoints.map(({ name, types }) => [name, inTypes(types)]));
writeFileSync(pathIn(release, 'entry-points.json'), `${JSON.stringify(files, null, 2)}\n`);
keep('api/server.paths.md');
keep('api/server.commands.md');
keep('packages/widgets/custom-elements.json');
keep('apps/server/products');
await freezePrograms(root, release);
keep(`releases/${RELEASES.at(-1)}/settings.json`);
await run('tsx --conditions=baodan-source apps/server/src/testing/freeze-server.ts', {
  env: { RELEASE: release },
});
console.log(
  `Wrote releases/${release}. Add its new settings to settings.json there, and commit it.`,
);
