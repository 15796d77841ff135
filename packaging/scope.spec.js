import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readManifest } from '../scripts/packages.js';
import { expect, test } from './fixtures.js';
import { outputOf, withProject } from './outside.js';
import { withRegistry } from './registry.js';
import { manifestIn } from './tarball.js';

const NAMES = ['api-client', 'server', 'ui', 'validators', 'widgets'];
const FORK = {
  BAODAN_SCOPE: '@acme',
  GITHUB_SERVER_URL: 'https://git.example',
  GITHUB_REPOSITORY: 'acme/insurance',
};

// Packing for the other tests has built everything.
test.beforeAll(({ tarballs }) => tarballs);

test('a broker’s own scope and repository go into packages that still find each other', () =>
  withProject(async ({ folder, run }) => {
    const packed = join(folder, 'tarballs');
    await outputOf('node', ['scripts/pack.js', packed], {
      env: { ...FORK, npm_config_ignore_scripts: 'true' },
    });
    const { version } = readManifest('packages/ui');
    const files = NAMES.map((name) => `acme-${name}-${version}.tgz`);
    expect((await readdir(packed)).sort()).toEqual(files);

    const tarballs = files.map((file) => join(packed, file));
    const manifests = await Promise.all(tarballs.map(manifestIn));
    expect(manifests.map(({ name }) => name)).toEqual(NAMES.map((name) => `@acme/${name}`));
    expect(manifests[NAMES.indexOf('ui')].repository).toMatchObject({
      url: 'git+https://git.example/acme/insurance.git',
      directory: 'packages/ui',
    });

    await withRegistry(tarballs, (url) =>
      run('npm', 'install', `--@acme:registry=${url}`, '@baodan/ui@npm:@acme/ui'),
    );
    const script = "console.log(typeof (await import('@baodan/ui')).Checkout)";
    expect(await run('node', '--input-type=module', '--eval', script)).toBe('function\n');
  }));
