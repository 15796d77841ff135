import { TOTP } from 'otpauth';
import { logIn } from '../apps/server/src/testing/portal.js';
import { expect, test } from './fixtures.js';
import { look } from './look.js';
import { asking, Seller } from './seller.js';

// A server of its own, since it changes the logins that the other tests use.
test.use({ editProduct: {} });

test('an operator sets up a partner with no shell, turns on two-step login, and finds it all in the log', async ({
  page,
  product,
}) => {
  const operator = new Seller(page, product);
  const { dialog } = operator;
  const fill = async (within, fields) => {
    for (const [label, text] of Object.entries(fields))
      await within.getByLabel(label, { exact: true }).fill(text);
  };
  const submit = () => dialog.locator('[type=submit]').click();
  const openTab = (name) => page.getByRole('tab', { name, exact: true }).click();
  async function secret() {
    const text = await dialog.locator('pre').first().textContent();
    await operator.press('我已保存');
    return text;
  }

  await operator.open('operator?tab=sellers');
  await operator.logIn('operator');
  await operator.press('新增销售');
  await fill(dialog, { 销售编号: 'shen', 名称: '沈记代理' });
  await submit();
  await page.getByRole('radio', { name: '指定产品' }).check();
  await page.getByRole('checkbox', { name: 'GYTX' }).check();
  await operator.press('保存');
  await expect(page.getByText('已保存')).toBeVisible();
  await look(page, 'seller');

  await operator.open('office/channels');
  await operator.press('新增渠道');
  await fill(dialog, { 渠道编号: 'rail', 名称: '示例铁路', 网站来源: 'rail.example' });
  await dialog.getByLabel('所属销售').selectOption('shen');
  await submit();
  await expect(dialog.getByRole('alert')).toContainText('不带路径');
  await fill(dialog, { 网站来源: 'https://www.rail.example' });
  await submit();
  expect(await secret()).toMatch(/^bdk_/);
  await look(page, 'channels');
  await page.getByRole('link', { name: '示例铁路' }).click();
  await openTab('员工');
  await fill(page, { 员工名单: 'E901\t沈知遥\t成都\nE902,顾南星,西安' });
  await operator.press('导入');
  await expect(page.getByRole('cell', { name: 'E902' })).toBeVisible();

  await operator.open('office/people?tab=logins');
  await page
    .getByRole('row', { name: /^vasco/ })
    .getByRole('button', { name: '重置密码' })
    .click();
  await submit();
  expect((await logIn(asking(product), 'vasco', await secret())).role).toBe('channel');

  await operator.open('office/accounts');
  await operator.press('开立账户');
  await fill(dialog, { 账号: 'rail', 户名: '示例铁路' });
  await dialog.getByLabel('可用它支付的渠道').selectOption('rail');
  await submit();
  await secret();
  await page.getByRole('link', { name: 'RAIL', exact: true }).click();
  await operator.press('充值');
  await fill(dialog, { '金额（元）': '５,000', 银行流水号: 'T-20418' });
  await page.route('**/topUpBalance', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await submit();
  await expect(dialog.getByRole('alert')).toBeVisible();
  await submit();
  await expect(page.getByText('已入账，现有 ¥5,000.00')).toBeVisible();
  await look(page, 'balance');

  await operator.open('office/jobs');
  await expect(page.getByText('没有失败的任务')).toBeVisible();
  await look(page, 'jobs');

  await operator.open('office/me');
  await operator.press('开启两步验证');
  await fill(dialog, { 当前密码: 'demo-password' });
  await submit();
  const totp = new TOTP({
    secret: (await dialog.locator('pre').textContent()).replaceAll(' ', ''),
  });
  await look(page, 'me');
  await fill(dialog, { 动态码: totp.generate() });
  await submit();
  await expect(page.getByText('已开启', { exact: true })).toBeVisible();

  await page.context().clearCookies();
  await operator.open('office/audit?search=rail');
  await fill(dialog, { 账号: 'operator', 密码: 'demo-password' });
  await submit();
  await expect(dialog.getByLabel('动态码')).toBeFocused();
  await fill(dialog, { 动态码: totp.generate({ timestamp: Date.now() + 30_000 }) });
  await submit();
  await expect(page.getByRole('row', { name: /^充值/ })).toContainText('¥0.00 → ¥5000.00');
  await expect(page.getByRole('row', { name: /^新增渠道/ })).toHaveCount(2);
  await look(page, 'audit');
  await product.baodan('logins', 'reset-factor', 'operator');
});
