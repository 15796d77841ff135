import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { root } from '../scripts/run.js';
import { acceptOffer, inDays } from './buyer.js';
import { expect, test } from './fixtures.js';
import { look } from './look.js';

const SHOP = join(root, 'examples/flight-shop');

const balanceOf = async ({ url }) => {
  const headers = { authorization: 'Bearer bdk_sandbox' };
  return (await (await fetch(`${url}/v1/balance`, { headers })).json()).available;
};

test('the flight shop offers, issues, changes and cancels @journey', async ({ page, product }) => {
  const before = await balanceOf(product);
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.accept());
  await page.goto(product.url);
  await page.getByRole('link', { name: /flight shop/ }).click();
  await page.getByRole('link', { name: '中文' }).click();
  await page.getByLabel('添加第二位乘机人').check();
  const offer = page.locator('baodan-offer');
  await expect(offer).toContainText('2 人');
  await page.getByRole('button', { name: '去支付' }).click();
  await expect(page.getByRole('heading', { name: '您的行程' })).toBeHidden();

  await acceptOffer(offer);
  await expect(page.locator('#premium')).not.toHaveText('¥0');
  const premium = Number((await page.locator('#premium').textContent()).slice(1));
  await look(page, 'shop-zh-1280');
  await page.getByRole('button', { name: '去支付' }).dblclick();
  await expect(page.locator('#insurance')).toContainText(`¥${premium}`);
  expect(await balanceOf(product)).toBe(before - premium);

  await page.getByRole('link', { name: 'English' }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByLabel('New date back').fill(inDays(45));
  await page.getByRole('button', { name: 'Change the flight' }).click();
  await expect(page.locator('#dates')).toContainText(inDays(45));
  const more = Number(/pay ¥(\d+) more/.exec(questions[0])[1]);
  await expect(page.locator('#insurance')).toContainText(`¥${premium + more}`);
  const pdfUrl = await page.getByRole('link', { name: 'Download' }).getAttribute('href');
  const pdf = new Uint8Array(await (await fetch(pdfUrl)).arrayBuffer());
  expect((await extractText(pdf)).text.join()).toContain(inDays(45));
  await look(page, 'booking-en-390');

  await page.getByRole('button', { name: 'Cancel the booking' }).click();
  await expect(page.locator('#insurance')).toHaveText('Cancelled');
  expect(questions[1]).toContain(`¥${premium + more}`);
  expect(await balanceOf(product)).toBe(before);
});

test('the shop runs alone, sells flights with no broker, and knows insurance in under 100 lines', async ({
  page,
  product,
}) => {
  const env = { PORT: '0', BAODAN_URL: product.url };
  const shop = spawn(process.execPath, [join(SHOP, 'server.js')], { env });
  try {
    const [url] = /http\S+/.exec(String((await once(shop.stdout, 'data'))[0]));
    await page.route(`${product.url}/api/**`, (route) => route.abort());
    await page.goto(`${url}?en`);
    await expect(async () => {
      await page.getByRole('button', { name: 'Pay' }).click();
      await expect(page.locator('#insurance')).toHaveText('None', { timeout: 1_000 });
    }).toPass();
  } finally {
    shop.kill();
  }
  const code = ['insurance.js', 'offer.js'].map((name) => readFileSync(join(SHOP, name), 'utf8'));
  expect(code.join('').split('\n').length).toBeLessThan(100);
});
