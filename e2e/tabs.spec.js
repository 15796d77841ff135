import { staff } from '../apps/server/src/testing/portal.js';
import { Buyer, FAMILY, inDays } from './buyer.js';
import { CHECKOUT, expect, test } from './fixtures.js';
import { look, lookAllWays } from './look.js';
import { csvOf, Seller } from './seller.js';

// What a tab keeps, and what it does once it is out of date. The rules themselves are in `model`.

test.describe.configure({ mode: 'parallel' });

let user;
test.beforeEach(({ page, product }) => void (user = new Seller(page, product)));

const APPLY = `astp/addPolicy?p=TRAVEL-VISA&plan=emerald&to=FR&start=${inDays(40)}&end=${inDays(51)}`;
const holderName = ({ holder }) => holder.getByLabel('姓名', { exact: true });

/** A window that a page opens starts with a copy of its storage, as a duplicated tab does. */
async function duplicate(page) {
  const opened = page.waitForEvent('popup');
  await page.evaluate(() => void window.open(location.href));
  return opened;
}

test('a form outlives a reload, and a tab that is out of date pays nothing @journey', async ({
  page,
  product,
}) => {
  await user.open(APPLY);
  await user.fillFromPrice();
  await page.reload();
  await expect(holderName(user)).toHaveValue(FAMILY[0].name);
  await user.press('提交订单');
  await expect(page.getByText('请核对订单')).toBeVisible();
  await expect(page.getByText(FAMILY[0].idNumber).first()).toBeVisible();
  await lookAllWays(page, 'review');

  // A tab in the background of a phone asks nothing.
  await page.route('**/selectYtPayStatus', (route) => route.abort());
  const other = new Seller(await duplicate(page), product);
  await expect(other.page.getByRole('button', { name: '支付 ¥210.00' })).toBeVisible();
  await other.press('选计划');
  await other.page.getByRole('radio', { name: '白金计划' }).check();
  await expect(other.total).toContainText('345.00');
  for (const button of ['立即投保', '下一步', '提交订单']) await other.press(button);
  await expect(other.page.getByRole('button', { name: '支付 ¥345.00' })).toBeVisible();
  await other.page.close();

  await user.payFromBalance();
  await expect(page.getByRole('button', { name: '支付 ¥345.00' })).toBeVisible();
  await look(page, 'stale');
  await page.unrouteAll();
  await user.payFromBalance();
  await expect(page.getByRole('heading', { name: '投保成功' })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('main')).toContainText('白金计划');
});

test('a visit to the product’s page loses nothing, and a staff link stays credited', async ({
  page,
}) => {
  await user.open(APPLY);
  await user.fillFromPrice();
  await user.open('astp/productDetail?p=TRAVEL-VISA');
  await page.getByRole('link', { name: '立即投保: 翡翠计划' }).click();
  await expect(page.getByText('已恢复您刚才填写的内容')).toBeVisible();
  await lookAllWays(page, 'taken-up');
  for (const button of ['立即投保', '下一步']) await user.press(button);
  await expect(holderName(user)).toHaveValue(FAMILY[0].name);

  await user.open(`${APPLY}&staff=NOBODY`);
  await expect(page.getByRole('alert')).toContainText('没有工号 NOBODY');
});

test('a seller’s list is a grid that outlives Back, and is gone after logging out', async ({
  page,
}) => {
  const people = staff(302, 900, { job: '内勤人员' });
  const first = page.getByRole('row', { name: new RegExp(people[0].idNumber) });
  await page.setViewportSize({ width: 1280, height: 800 });
  await user.open('');
  await user.logIn();
  await page.getByRole('link', { name: '团体意外险', exact: true }).click();
  await user.give('导入 Excel', csvOf(people));
  await expect(first).toBeVisible();
  await page.goBack();
  await expect(first).toBeHidden();
  await page.goForward();
  await expect(user.total).toContainText((302 * 96).toLocaleString('en-US'));
  await expect(first).toBeVisible();
  await lookAllWays(page, 'grid');

  const sale = page.url();
  await user.press('退出登录');
  await user.dialog.getByRole('button', { name: '退出登录' }).click();
  await expect(page.getByRole('heading', { name: '登录', level: 1 })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(people[0].name);
  await page.goto(sale);
  await expect(page.getByRole('button', { name: '导入 Excel' })).toBeVisible();
  await expect(first).toBeHidden();
});

test('a partner’s page keeps what is typed only if it says `remember`', async ({
  page,
  openPartnerPage,
}) => {
  const buyer = new Buyer(page);
  const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
  page.on('dialog', (dialog) => dialog.accept());
  await openPartnerPage(CHECKOUT);
  await buyer.fillEverything();
  expect(await stored()).not.toContain(FAMILY[0].idNumber);

  await openPartnerPage(CHECKOUT.replace('>', ' remember>'));
  await buyer.fillEverything();
  await page.reload();
  await expect(holderName(buyer)).toHaveValue(FAMILY[0].name);
  await buyer.placeAndPay();
  expect(await stored()).not.toContain(FAMILY[0].idNumber);
});

test('a hosted buyer who comes back unpaid finds their trip', async ({ page, product }) => {
  await page.goto(`${product.partnerUrl}/hosted.html`);
  await user.chooseTrip();
  await user.press('立即投保');
  await page.getByRole('link', { name: '返回 VASCO' }).click();
  await expect(page).toHaveURL(/hosted\.html/);
  await expect(user.total).toContainText('210.00');
});

test('a seller’s old tab neither undoes the customer’s work nor unplaces their order unasked', async ({
  page,
  browser,
  product,
}) => {
  await user.open('');
  await user.logIn();
  await page.getByRole('link', { name: '团体意外险', exact: true }).click();
  await user.give('导入 Excel', csvOf(staff(3, 1_400, { job: '内勤人员' })));
  await expect(user.total).toContainText('288.00');
  await user.press('立即投保');
  await user.press('替客户填写');
  await user.findCompany();
  await user.fillContact();
  await user.press('发给客户');
  const link = await user.dialog.getByLabel('链接', { exact: true }).inputValue();
  await page.keyboard.press('Escape');

  const customer = new Seller(await (await browser.newContext()).newPage(), product);
  await customer.page.goto(link);
  await expect(customer.total).toContainText('288.00');
  await customer.press('立即投保');
  await customer.readDocuments();
  await (await customer.edit(customer.holder)).getByLabel('联系人').fill('周砚秋');
  await customer.consent();
  await customer.press('提交订单');
  await expect(customer.page.getByText('请核对订单')).toBeVisible();

  await page.getByLabel('邮箱').fill('new@example.com');
  await user.press('发给客户');
  await expect(page.getByRole('button', { name: '恢复我的修改' })).toBeVisible();
  await lookAllWays(page, 'changed-elsewhere');
  await user.press('恢复我的修改');
  await expect(page.getByLabel('邮箱')).toHaveValue('new@example.com');
  await expect(page.getByLabel('联系人')).toHaveValue('周砚秋');
  await user.press('发给客户');
  await look(page, 'unplace');
  await user.press('退回草稿并保存');
  await expect(page.getByLabel('链接', { exact: true })).toBeVisible();

  await page.goto(link.replace(/\.[\w-]+$/, '.wrong'));
  await expect(page.getByRole('link', { name: '查询我的订单' })).toBeVisible();
});
