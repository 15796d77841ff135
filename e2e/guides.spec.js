import { spawn } from 'node:child_process';
import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { freePort } from '../apps/server/src/testing/free-port.js';
import { fromSource } from '../scripts/from-source.js';
import { root } from '../scripts/run.js';
import { acceptOffer, inDays } from './buyer.js';
import { CHECKOUT, expect, test as base } from './fixtures.js';
import { Seller } from './seller.js';
import { guideBlocks, inShell } from './snippets.js';

const ORANGE = 'rgb(194, 65, 12)';

const test = base.extend({
  /** Runs one of a guide's servers, on a free port in place of its own. */
  serve: async ({ product }, use) => {
    const children = [];
    await use(async (name, code) => {
      const port = await freePort();
      await writeFile(join(product.folder, name), code.replace(/listen\(\d+/, `listen(${port}`));
      const child = spawn(process.execPath, [name], { cwd: product.folder });
      const server = { url: `http://127.0.0.1:${port}/`, printed: '' };
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (data) => (server.printed += data));
      children.push(child);
      await expect(() => fetch(server.url)).toPass({ intervals: [100], timeout: 20_000 });
      return server;
    });
    for (const child of children) child.kill();
  },
});

// Setting a worker's option gives these tests a server of their own, which their commands change.
test.use({ editProduct: {} });

const inScript = (code) => `<script>${code}</script>`;

const repliesTo = async (product, commands) =>
  (await inShell(product, commands))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('embed: a prefilled sale is made, and confirmed on the server', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const [html, prefill, confirm, hosted] = guideBlocks('embed', 'html js sh html', product.url);
  const buyer = new Seller(page);
  await openPartnerPage(html + inScript(prefill));
  await expect(buyer.total).toContainText('210.00');
  await buyer.press('立即投保');
  await buyer.readDocuments();
  await buyer.declare();
  const logged = page.waitForEvent('console', (line) => /^[A-Z]+\d+$/.test(line.text()));
  await buyer.placeAndPay();
  const [{ orders }] = await repliesTo(product, confirm);
  expect(orders).toMatchObject([
    { status: 'issued', policies: [{ policyNo: (await logged).text() }] },
  ]);

  await openPartnerPage(hosted + inScript(prefill));
  await expect(buyer.total).toContainText('210.00');
  await buyer.press(/立即投保|前往投保/);
  await page.waitForURL(`${product.url}/**`);
});

test('a basket’s policy is ordered, changed and cancelled, and each webhook is heard', async ({
  page,
  product,
  serve,
}) => {
  const [basket, shop] = guideBlocks('sell-in-your-basket', 'html js', product.url);
  const [receiver, setAddress] = guideBlocks('webhooks', 'js sh');
  const [find, change, cancel, read] = guideBlocks('change-and-cancel', 'sh sh sh sh', product.url);
  await symlink(join(root, 'node_modules'), join(product.folder, 'node_modules'));
  await writeFile(join(product.folder, 'basket.html'), basket);
  const hooks = await serve('hooks.mjs', receiver);
  await inShell(product, setAddress.replace('http://127.0.0.1:8090/', hooks.url));
  expect((await fetch(hooks.url, { method: 'POST', body: '{}' })).status).toBe(400);
  const hears = (type) => expect.poll(() => hooks.printed).toContain(`${type} BK-1002 Y`);

  await page.goto((await serve('shop.mjs', shop)).url);
  await acceptOffer(page);
  await page.getByRole('button', { name: '¥3410' }).click();
  await expect(page.locator('body')).toContainText('"totalPremium":210');
  await hears('policy.issued');

  const [{ difference }, changed] = await repliesTo(product, find + change);
  expect(difference).toBeGreaterThan(0);
  expect(changed).toMatchObject({ difference });
  await hears('policy.changed');
  const refund = 210 + difference;
  expect(await repliesTo(product, find + cancel)).toMatchObject([{ refund }, { refund }]);
  await hears('policy.cancelled');
  await expect
    .poll(() => repliesTo(product, find + read))
    .toMatchObject([{ available: expect.any(Number) }, { state: 'open', refunds: refund }]);

  const [checkBooks] = guideBlocks('close-a-month', 'sh');
  expect(await inShell(product, checkBooks)).toContain('found 0 differences');
  const [verify] = guideBlocks('show-evidence', 'sh');
  expect(await inShell(product, verify)).toMatch(/[1-9]\d* intact, 0 failed/);
});

test('the React guides’ components sell, and both ways of theming hold', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const [whole, onePage] = guideBlocks('react', 'tsx tsx', product.url);
  const [css, words, branded] = guideBlocks('theme-and-wording', 'css js tsx', product.url);
  const buyer = new Seller(page);
  const expectBranded = () =>
    expect(page.getByRole('button', { name: '马上购买' })).toHaveCSS('background-color', ORANGE);

  await openPartnerPage(`<style>${css}</style>${CHECKOUT}${inScript(words)}`);
  await buyer.chooseTrip();
  await expectBranded();

  const main = `import { cloneElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Insurance } from './whole';
    import { OnePage } from './onePage';
    import { Branded } from './branded';
    const pages = [<Insurance />, cloneElement(Insurance(), {}, <OnePage />), <Branded />];
    createRoot(document.querySelector('main')).render(pages[location.search.slice(1)]);`;
  for (const [name, code] of Object.entries({ whole, onePage, branded, main }))
    await writeFile(join(product.folder, `${name}.tsx`), code);
  const { output } = await build({
    // The packages are resolved as the travel site resolves them.
    root: join(root, 'apps/travel-site'),
    resolve: { dedupe: ['@baodan/ui', '@baodan/api-client', 'react', 'react-dom'] },
    ...{ configFile: false, logLevel: 'error', plugins: [fromSource()] },
    build: {
      ...{ write: false, minify: false },
      rolldownOptions: { input: join(product.folder, 'main.tsx') },
    },
  });
  const files = Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code]));
  const head = `<script type="module" src="/${output[0].fileName}"></script>`;
  for (const [at, check] of [
    () => expect(page.getByRole('button', { name: '立即投保' })).toBeEnabled(),
    () => expect(buyer.holder).toBeVisible(),
    expectBranded,
  ].entries()) {
    await openPartnerPage('<main></main>', { head, files, query: `?${at}` });
    await buyer.chooseTrip();
    await check();
  }
});

test('common errors: the page and the API say what the guide says', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const [listen, refused] = guideBlocks('common-errors', 'js sh', product.url);
  const logged = page.waitForEvent('console', (line) => line.text().startsWith('unknown-channel'));
  await openPartnerPage(inScript(listen) + CHECKOUT.replace('39726', 'nobody'));
  await logged;
  expect(await repliesTo(product, refused)).toMatchObject([
    { status: 422, code: 'broken-rules', errors: [{ path: 'startDate' }] },
  ]);
});

test('add a product: it is checked, priced, published and then sold', async ({ page, product }) => {
  const [yaml, commands] = guideBlocks('add-a-product', 'yaml sh');
  const operator = new Seller(page, product);
  await operator.open('operator?tab=catalogue');
  await operator.logIn('operator');
  for (const { name, buffer } of await operator.giveProduct('SHORT-GROUP', 'expo.yaml', yaml))
    await writeFile(join(product.folder, name), buffer);
  expect(await inShell(product, commands)).toContain('240.00');

  await operator.press(/^发布$/);
  await operator.press('确认');
  await expect(page.getByRole('row', { name: 'EXPO' })).toContainText('operator');
  const offer = await page.request.post(`${product.url}/v1/offers`, {
    headers: { authorization: 'Bearer bdk_sandbox' },
    data: {
      ...{ product: 'EXPO', startDate: inDays(5) },
      insured: Array(3).fill({ birthDate: '1990-03-07', occupationCode: 'clerk' }),
    },
  });
  expect(await offer.json()).toMatchObject({ plans: [{ totalPremium: 3 * 120 }] });
});
