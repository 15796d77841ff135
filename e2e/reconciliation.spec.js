import { logIn, orderOf, policyOf, staff } from '../apps/server/src/testing/portal.js';
import { inDays } from './buyer.js';
import { expect, test } from './fixtures.js';
import { look } from './look.js';
import { asking, Seller } from './seller.js';

test('an operator fetches a bill with a planted fault, deals with it, and uploads the right one', async ({
  page,
  product,
}) => {
  const server = asking(product);
  const policy = { startDate: inDays(40), endDate: inDays(42), destinations: ['JP'] };
  const insured = staff(1, 8300, {
    pinyin: 'WANG WU',
    passportNumber: 'EJ4820078',
    relationship: '1',
  });
  const holder = { ...insured[0], holderType: 'I', mobile: '13800008300', email: 'wu@example.com' };
  await policyOf(
    server,
    await orderOf(server, await logIn(server), 'TRAVEL-VISA', { policy, holder, insured }),
    '3',
  );
  // Today in China.
  const right = await fetch(`${product.url}/sandbox/bills/wechat/${inDays(8 / 24)}`);
  const buffer = Buffer.from(await right.arrayBuffer());
  const operator = new Seller(page, product);
  await operator.open('office/reconciliation');
  await operator.logIn('operator');

  await server.ask('/sandbox/switches', { bill: 'other-amount' });
  await operator.press('获取账单');
  await operator.press('获取并核对');
  await expect(page.getByText('金额不一致')).toBeVisible();
  await server.ask('/sandbox/switches', { bill: 'normal' });
  await look(page, 'bill');
  await page.getByRole('link', { name: '全部账单' }).click();
  await expect(page.getByText('1 项待处理')).toBeVisible();
  await look(page, 'bills');

  await operator.open('operator?tab=differences');
  await expect(page.getByRole('tab', { name: '对账差异 (1)' })).toBeVisible();
  await operator.press('标记已处理');
  await page.getByLabel('处理说明').fill('已向平台核实');

  await operator.press('确认');
  await expect(page.getByText('没有待处理的差异')).toBeVisible();

  await operator.open('office/reconciliation');
  const upload = (bytes) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'bill.csv', mimeType: 'text/csv', buffer: bytes });
  await upload(buffer.subarray(0, buffer.indexOf('总交易单数')));
  await expect(page.getByText('账单末尾没有合计')).toBeVisible();
  await upload(buffer);
  await expect(page.getByText('已向平台核实')).toBeVisible();
  await expect(page.getByText('无待处理差异 · 当日未结束')).toBeVisible();
});
