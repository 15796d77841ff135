import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { expect, test } from './fixtures.js';
import { look } from './look.js';
import { serve } from './server.js';

// A server of its own, since only a sandbox with no orders offers to fill itself.
test.use({ editProduct: {} });

async function expectOneLine(env, line) {
  const { exitCode, output } = await serve(env);
  expect(output.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(exitCode).toBe(1);
}

test('a port in use stops the start', async ({ product }) => {
  const env = { ...product.env, BAODAN_DATA_DIR: join(product.folder, 'other') };
  await expectOneLine(env, `Port ${env.PORT} is in use`);
});

test('a second server on one data folder stops, and the first goes on', async ({
  product,
  request,
}) => {
  await expectOneLine(
    { ...product.env, PORT: String(await freePort()) },
    'Another server is using the data folder',
  );
  expect(await (await request.get(`${product.url}/healthz`)).json()).toEqual({ status: 'ok' });
});

test('a broken product file stops the start', async ({ product }) => {
  const folder = join(product.folder, 'broken');
  await mkdir(folder);
  await writeFile(join(folder, 'trip.yaml'), 'format: 1\ncodes: [TRIP\nfamily: travel\n');
  await expectOneLine(
    { ...product.env, BAODAN_PRODUCTS_DIR: folder },
    /trip\.yaml:3: not valid YAML/,
  );
});

test('the start page leads to the partner page and to Storybook', async ({ page, product }) => {
  await page.goto(product.url);
  await look(page, 'start-page');
  await page.setViewportSize({ width: 320, height: 640 });
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page.getByRole('button', { name: '生成示例业务' })).toBeVisible();
  await look(page, 'start-page-on-a-phone');
  const picture = page.getByRole('img', { name: '运营的概览页' });
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).toHaveJSProperty('naturalWidth', 900);
  await page.getByRole('link', { name: 'English' }).click();
  await page.getByRole('link', { name: /Buy a test policy/ }).click();
  await expect(page.getByRole('heading', { name: '您要去哪里？' })).toBeVisible();
  await page.goto(`${product.url}/storybook/iframe.html?id=flows-checkout--whole-sale`);
  await expect(page.getByRole('heading', { name: '您要去哪里？' })).toBeVisible();
});
