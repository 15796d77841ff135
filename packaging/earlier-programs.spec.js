import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { pathIn, readFrozen, RELEASES } from '../releases/releases.js';
import { buyPolicy } from './buy-policy.js';
import { expect, test as base } from './fixtures.js';

const test = base.extend({
  /** Puts files on a partner's site, and gives the address of the first. */
  // eslint-disable-next-line no-empty-pattern
  publish: async ({}, use) => {
    const files = {};
    const site = createServer(({ url }, response) => {
      const name = new URL(url, 'http://localhost').pathname.slice(1);
      response.setHeader('content-type', name.endsWith('.js') ? 'text/javascript' : 'text/html');
      response.end(files[name]);
    }).listen(0, '127.0.0.1');
    await once(site, 'listening');
    await use((more) => {
      Object.assign(files, more);
      return `http://127.0.0.1:${site.address().port}/${Object.keys(more)[0]}`;
    });
    site.close().closeAllConnections();
  },
});

for (const release of RELEASES)
  test.describe(`of release ${release}`, () => {
    const frozen = (name) => readFrozen(release, `programs/${name}`);

    test('the example pages show their prices with today’s script, and one sells', async ({
      page,
      server,
      publish,
    }) => {
      const addressOf = (name) =>
        publish({ [name]: frozen(name).replace('http://127.0.0.1:3000', server.url) });
      for (const name of ['jdal.html', 'composed.html', 'hosted.html']) {
        await page.goto(addressOf(name));
        await expect(page.getByText(/¥\s*\d/).first()).toBeVisible();
        await expect(page.getByRole('alert')).toHaveCount(0);
      }
      await buyPolicy(page, addressOf('vasco.html'));
    });

    test('the elements, components and client sell through today’s server', async ({
      page,
      server,
      publish,
    }) => {
      const { Buyer } = await import(pathToFileURL(pathIn(release, 'programs/buyer.js')));
      const address = publish({
        'own.html': `<!doctype html><html lang="zh-CN"><meta charset="utf-8">
          <script type="module" src="/widgets.js"></script>
          <baodan-checkout api-base="${server.url}" channel="39726" product="TRAVEL-VISA"></baodan-checkout>`,
        'widgets.js': frozen('widgets.js.gz'),
      });
      await buyPolicy(page, address, Buyer);
    });
  });
