import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { root } from '../scripts/run.js';
import { expect, test } from './fixtures.js';

let docs, site, strays;

test.beforeAll(async () => {
  const env = { ...process.env, DOCS_PORT: await freePort() };
  const stdio = ['ignore', 'pipe', 'inherit'];
  docs = spawn(process.execPath, ['scripts/docs.js'], { cwd: root, env, stdio });
  for await (const line of createInterface(docs.stdout))
    if ((site = /http:\S+/.exec(line)?.[0])) break;
  expect(site, 'the address of the built site').toBeDefined();
});

test.afterAll(() => docs.kill() && once(docs, 'exit'));

test.beforeEach(({ page }) => {
  strays = [];
  page.on('request', (request) => request.url().startsWith(site) || strays.push(request.url()));
  page.on('response', (response) => response.status() >= 400 && strays.push(response.url()));
});

test.afterEach(() => expect(strays).toEqual([]));

for (const [home, button, query, heading] of [
  // In the middle of a sentence, where no space or comma sets it apart.
  ['zh/', '搜索', '算式', '退保'],
  ['zh/', '搜索', '佣金同时冲回', '4. 结算'],
  ['', 'Search', 'BAODAN_OLD_SECRET changing', 'Changing the secret'],
])
  test(`the manual’s search finds “${query}”`, async ({ page }) => {
    await page.goto(site + home, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: button }).click();
    await page.getByRole('searchbox').fill(query);
    await page.getByRole('option').first().click();
    await expect(page.locator(':target, h2').filter({ hasText: heading }).first()).toBeInViewport();
  });

test('a guide keeps its braces, and leads to its twin, a heading and a source file', async ({
  page,
}) => {
  const follow = (name) => page.getByRole('link', { name, exact: true }).first().click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${site}guides/theme-and-wording.html`);
  await expect(page.getByRole('main')).toContainText('such as {{name}}');
  await follow('中文');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('定制外观和文案');
  await expect(page.getByRole('main').getByRole('img')).toHaveJSProperty('naturalWidth', 1200);
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 390);
  await follow('@baodan/ui/texts.json');
  await expect(page.locator('pre')).toContainText('premiumBar.insure');

  await page.goto(`${site}zh/embed.html`);
  await follow('可能需要保险牌照');
  await expect(page.locator('#销售方式与牌照')).toBeInViewport();
  // VitePress's own anchor would differ from a git host's at the apostrophe.
  await page.goto(`${site}portal.html#a-partners-own-page`);
  await expect(page.locator('#a-partners-own-page')).toBeInViewport();
});

test('a mistyped address says so, and leads home', async ({ page }) => {
  await page.goto(`${site}zh/embedd.html`);
  expect(strays.splice(0)).toEqual([page.url()]);
  await page.getByRole('link', { name: '回到首页' }).click();
  await expect(page).toHaveURL(`${site}zh/`);
});
