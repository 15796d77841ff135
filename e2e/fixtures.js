import { test as base, expect } from '@playwright/test';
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

  page: async ({ page }, use) => {
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    await use(page);
    expect(crashes).toEqual([]);
  },
});
