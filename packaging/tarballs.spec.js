import { join } from 'node:path';
import { LIBRARIES, PUBLISHED, readManifest } from '../scripts/packages.js';
import { root } from '../scripts/run.js';
import { expect, test } from './fixtures.js';
import { outputOf } from './outside.js';
import { filesIn, manifestIn } from './tarball.js';

const tool = (name, ...args) => outputOf(join(root, 'node_modules/.bin', name), args);

for (const folder of PUBLISHED) {
  test(`${folder} passes publint`, ({ tarballs }) => tool('publint', '--strict', tarballs[folder]));

  test(`${folder} has its README and licence, and nothing of the workspace`, async ({
    tarballs,
  }) => {
    expect(await filesIn(tarballs[folder])).toEqual(
      expect.arrayContaining(['README.md', 'LICENSE', 'CHANGELOG.md']),
    );
    expect(JSON.stringify(await manifestIn(tarballs[folder]))).not.toMatch(
      /baodan-source|\.\/internal|workspace:|catalog:|devDependencies/,
    );
  });
}

// The server is left out: it is a command, with nothing to import.
for (const folder of [...LIBRARIES, 'packages/widgets']) {
  const profile = LIBRARIES.includes(folder) ? 'node16' : 'esm-only';
  test(`${folder} passes attw`, ({ tarballs }) =>
    tool(
      'attw',
      tarballs[folder],
      '--profile',
      profile,
      '--no-definitely-typed',
      '--exclude-entrypoints',
      'tokens.css',
      'tokens.json',
      'texts.json',
    ));
}

test('the root package, which git installs, mirrors the server', async ({ tarballs }) => {
  const server = await manifestIn(tarballs['apps/server']);
  const { dependencies, files } = readManifest('.');
  expect(dependencies).toEqual(server.dependencies);
  expect(files).toEqual(server.files.map((name) => `apps/server/${name}`));
});
