import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { readManifest } from '../scripts/packages.js';
import { buyPolicy } from './buy-policy.js';
import { expect, test } from './fixtures.js';
import { outputOf } from './outside.js';

test('the packages for recognition are not installed unasked', ({ app }) => {
  const peers = Object.keys(readManifest('apps/server').peerDependencies);
  expect(peers.filter((name) => existsSync(join(app.folder, 'node_modules', name)))).toEqual([]);
});

test('an app type-checks against the packages', ({ app }) => app.run('npx', '--no', 'tsc'));

for (const name of ['component', 'element']) {
  test(`an app sells through the ${name}`, async ({ app, server, page }) => {
    const env = { VITE_API_BASE: server.url };
    await outputOf('npx', ['--no', 'vite', 'build'], { cwd: app.folder, env });
    const site = await preview({ root: app.folder, preview: { host: '127.0.0.1', port: 0 } });
    try {
      await buyPolicy(page, `${site.resolvedUrls.local[0]}${name}.html`);
    } finally {
      await site.close();
    }
  });
}

for (const path of ['/widgets/v1/baodan.js', '/storybook/']) {
  test(`the installed server has ${path}`, async ({ server, request }) => {
    await expect(await request.get(server.url + path)).toBeOK();
  });
}
