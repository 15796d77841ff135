import { pathToFileURL } from 'node:url';
import { pathIn, readFrozen, RELEASES } from '../releases/releases.js';
import { buyPolicy } from './buy-policy.js';
import { expect, test } from './fixtures.js';

/** Opens a release's example page where today's are served, with today's server in its script's address. */
async function serveFrozen(page, { url, partnerUrl }, release, name) {
  const body = readFrozen(release, `programs/${name}`).replaceAll('http://127.0.0.1:3000', url);
  const address = `${partnerUrl}/${name}`;
  await page.route(address, async (route) => route.fulfill({ response: await route.fetch(), body }));
  return address;
}

for (const release of RELEASES)
  test.describe(`of release ${release}`, () => {
    test('the example pages show their prices with today’s script, and one sells', async ({ page, server }) => {
      for (const name of ['jdal.html', 'composed.html', 'hosted.html']) {
        await page.goto(await serveFrozen(page, server, release, name));
        await expect(page.getByText(/¥\s*\d/).first()).toBeVisible();
        await expect(page.getByRole('alert')).toHaveCount(0);
      }
      await buyPolicy(page, await serveFrozen(page, server, release, 'vasco.html'));
    });

    test('the elements, components and client sell through today’s server', async ({ page, server }) => {
      const { Buyer } = await import(pathToFileURL(pathIn(release, 'programs/buyer.js')));
      const body = readFrozen(release, 'programs/widgets.js.gz');
      const headers = { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' };
      await page.route(`${server.url}/widgets/**`, (route) => route.fulfill({ body, headers }));
      await buyPolicy(page, await serveFrozen(page, server, release, 'vasco.html'), Buyer);
    });
  });
