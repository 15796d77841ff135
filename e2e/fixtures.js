import { test as base, expect } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { startProduct } from './server.js';

export { expect };

export const test = base.extend({
  product: [
    // Playwright reads a fixture's needs from this pattern, even when there are none.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const product = await startProduct();
      await use(product);
      await product.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a page with our script and this body, from an origin of its own. */
  openPartnerPage: async ({ page, product }, use) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use((body, headers = {}) => {
      const script = `<script type="module" src="${product.url}/widgets/v1/baodan.js"></script>`;
      server.removeAllListeners('request').on('request', (_, response) => {
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers });
        response.end(`<!doctype html><title>Partner</title>${script}${body}`);
      });
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close().closeAllConnections();
  },

  page: async ({ page }, use) => {
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    await use(page);
    expect(crashes).toEqual([]);
  },
});
