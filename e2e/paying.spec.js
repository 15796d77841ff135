import { devices } from '@playwright/test';
import { Buyer, FAMILY } from './buyer.js';
import { expect, test } from './fixtures.js';
import { look } from './look.js';

let buyer;

const setSwitches = ({ url }, data) =>
  fetch(`${url}/sandbox/switches`, { method: 'POST', body: new URLSearchParams(data) });

test.beforeEach(async ({ page, product }) => {
  buyer = new Buyer(page);
  await page.goto(`${product.partnerUrl}/vasco.html`);
  await buyer.fillEverything();
});

test.afterEach(({ product }) => setSwitches(product, { gateway: 'normal', insurer: 'normal' }));

async function payBy(method) {
  await buyer.page.getByRole('radio', { name: method }).check();
  await buyer.press('支付 ¥210.00');
}

test('a balance takes the right password, and a double click pays once', async ({
  page,
  product,
}) => {
  await buyer.press('提交订单');
  await payBy('账户余额');
  await page.getByLabel('账号').fill('demo');
  await page.getByLabel('支付密码').fill('wrong');
  await buyer.press('确认支付');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('账号或密码错误');
  await look(page, 'balance');
  await page.getByLabel('支付密码').fill('demo-password');
  await page.getByRole('button', { name: '确认支付' }).dblclick();
  await expect(page.getByRole('heading', { name: '投保成功' })).toBeVisible();
  expect((await product.baodan('balances', 'list')).stdout).toContain('¥99790.00');
});

test('a decline keeps the details, and after payment says that the money comes back', async ({
  page,
  product,
}) => {
  await setSwitches(product, { insurer: 'declines' });
  await buyer.press('提交订单');
  await expect(page.getByRole('alert')).toContainText('未能承保，您未被扣款');

  await setSwitches(product, { insurer: 'declines-late' });
  await buyer.press('提交订单');
  await payBy('银行转账');
  await page.getByLabel('支付凭证').fill('demo-0001');
  await buyer.press('确认支付');
  await expect(page.getByText('保费将原路退回')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: '投保未成功' })).toBeVisible();
  await look(page, 'refunded');

  await setSwitches(product, { insurer: 'normal' });
  await buyer.press('修改后重新投保');
  await expect(buyer.holder.getByLabel('证件号码')).toHaveValue(FAMILY[0].idNumber);
  await buyer.placeAndPay();
});

test.describe('on a phone', () => {
  const { userAgent, viewport } = devices['Pixel 7'];
  test.use({ userAgent, viewport });

  test('the buyer pays on the broker’s page and returns, though no notification comes', async ({
    page,
    product,
    heard,
  }) => {
    await setSwitches(product, { gateway: 'silent' });
    await buyer.press('提交订单');
    await payBy('支付宝');
    await expect(page.getByRole('link', { name: '在本机支付' })).toBeVisible();
    await look(page, 'phone');
    await page.getByRole('link', { name: '在本机支付' }).click();
    await look(page, 'pay-page');
    await page.goBack();
    await payBy('支付宝');
    await page.getByRole('link', { name: '在本机支付' }).click();
    await page.getByRole('link', { name: 'Alipay' }).click();
    await buyer.press('确认支付');

    await expect(page).toHaveURL(`${product.partnerUrl}/vasco.html`);
    await expect(page.getByRole('heading', { name: '投保成功' })).toBeVisible();
    expect(heard.of('issued')).toHaveLength(1);
  });
});
