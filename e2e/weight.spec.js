import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/run.js';
import { Buyer, inDays } from './buyer.js';
import { CHECKOUT, expect, scriptTag, test } from './fixtures.js';
import { BUDGETS, weighScripts } from './weigh.js';

for (const [script, budget] of Object.entries(BUDGETS)) {
  test(`${script} keeps to its budget @journey`, async ({ page, product, openPartnerPage }) => {
    const weight = weighScripts(page);
    await openPartnerPage('<main></main>', { head: scriptTag(product, script) });
    expect(await weight()).toBeLessThanOrEqual(budget.loader);

    const buyer = new Buyer(page);
    await page.locator('main').evaluate((main, html) => (main.innerHTML = html), CHECKOUT);
    await expect(buyer.destinations).toBeVisible();
    // Later steps start loading a second after the price, which a busy machine could take to get here.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5_000);
    await page.getByLabel('开始日期').fill(inDays(40));
    await page.getByLabel('结束日期').fill(inDays(51));
    await expect(buyer.total).toContainText('210.00');
    const form = await weight();
    expect(form).toBeLessThanOrEqual(budget.form);
    await buyer.chooseTrip();

    await page.clock.resume();
    await expect.poll(weight).toBeGreaterThan(form + 40);
    await buyer.fillFromPrice();
    await buyer.placeAndPay();
    expect(await weight()).toBeLessThanOrEqual(budget.wholeSale);
  });
}

test('the loader keeps the room and asks for the product before any chunk has come, and only once', async ({
  page,
  openPartnerPage,
}) => {
  const [asked, held] = [[], []];
  page.on(
    'request',
    (request) => request.url().includes('/api/') && asked.push(new URL(request.url()).pathname),
  );
  await page.route('**/chunks/*', (route) =>
    held.includes('released') ? route.continue() : held.push(route),
  );
  await openPartnerPage(CHECKOUT);
  const height = () => page.locator('baodan-checkout').evaluate(({ offsetHeight }) => offsetHeight);
  await expect.poll(() => asked).toContain('/api/product/queryProduct');
  const kept = await height();

  for (const route of held.splice(0, Infinity, 'released')) await route.continue();
  await page.getByRole('button', { name: '立即投保' }).waitFor();
  expect(Math.abs((await height()) - kept)).toBeLessThan(40);
  expect(asked).toEqual([...new Set(asked)]);
});

test('an element fetches none of the others', async ({ page, openPartnerPage }) => {
  const code = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && code.push(response.text()),
  );
  await openPartnerPage('<baodan-premium-bar></baodan-premium-bar>');
  await page.getByRole('button', { name: '立即投保' }).waitFor();
  const fetched = (await Promise.all(code)).join('');
  // The bar, the plans, the table and the reader, each by a word that outlasts minifying.
  const marks = ['showsSetbacks', 'fromPrices', 'onListUnqualified', '请滑动至底部'];
  expect(marks.filter((mark) => fetched.includes(mark))).toEqual(['showsSetbacks']);
});

test('a loader waits for no chunk, and no chunk imports a loader, which a later release replaces', () => {
  const dist = join(root, 'packages/widgets/dist');
  const having = (pattern) =>
    readdirSync(dist, { recursive: true }).filter(
      (file) => file.endsWith('.js') && pattern.test(readFileSync(join(dist, file), 'utf8')),
    );
  expect(having(/import\(.\.\/chunks\//).sort()).toEqual(['baodan.js', 'baodan.slim.js']);
  expect(having(/(?:from|import)["`]\.\/chunks\/|\.\.\/baodan\./)).toEqual([]);
});
