import { read, utils } from '@e965/xlsx';
import { readFile } from 'node:fs/promises';
import { Buyer } from './buyer.js';
import { CHECKOUT, expect, test } from './fixtures.js';
import { lookAllWays } from './look.js';
import { Seller } from './seller.js';

test('an operator opens on a sale’s figures, and takes address results away', async ({
  page,
  product,
  openPartnerPage,
}, info) => {
  const [buyer, operator] = [new Buyer(page), new Seller(page, product)];
  const counted = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/visit/count')) counted.push(request.postDataJSON().step);
  });
  await openPartnerPage(CHECKOUT);
  await buyer.chooseTrip();
  await page.reload();
  await buyer.chooseTrip();
  await buyer.fillFromPrice();
  await buyer.placeAndPay();
  expect(counted).toEqual(['priced', 'agreed']);

  await operator.open('login');
  await operator.logIn('operator');
  await expect(page.getByRole('heading', { name: '概览', level: 1 })).toBeVisible();
  await page.getByRole('combobox', { name: '渠道' }).selectOption('39726');
  await page.reload();
  await expect(page.getByRole('combobox', { name: '渠道' })).toHaveValue('39726');
  await expect(
    page
      .getByRole('img', { name: /柱状图/ })
      .locator('path')
      .first(),
  ).toBeVisible();
  await expect(page.getByRole('row', { name: /已支付/ })).toBeVisible();
  await lookAllWays(page, 'overview');

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('navigation').getByRole('link', { name: '地址工具' }).click();
  await page.getByRole('tab', { name: '代码转名称' }).click();
  await page.getByLabel('6 位区划代码').fill('310104');
  await operator.press('转换');
  await operator.press('复制结果');
  await expect(page.getByText('已复制 1 条')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('徐汇区\t310104');
  const file = await operator.download('下载结果', info.outputPath('addresses.xlsx'));
  const [row] = utils.sheet_to_json(read(await readFile(file)).Sheets['地址解析结果']);
  expect(row).toMatchObject({ 原文: '310104', 区县: '徐汇区' });
});
