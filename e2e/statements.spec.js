import { logIn, orderOf, policyOf, staff } from '../apps/server/src/testing/portal.js';
import { inDays } from './buyer.js';
import { expect, test } from './fixtures.js';
import { look, lookAllWays } from './look.js';
import { asking, Seller } from './seller.js';

test('an operator sets a rate, applies it to an earlier sale, and sends the insurer its statement', async ({
  page,
  product,
}) => {
  const server = asking(product);
  const [traveller] = staff(1, 8200, {
    pinyin: 'WANG WU',
    passportNumber: 'EJ4820078',
    relationship: '1',
  });
  const trip = {
    startDate: inDays(50),
    endDate: inDays(56),
    destinations: ['JP'],
    planCode: 'emerald',
  };
  await product.baodan(
    ...'channels add ferry --name 渡轮 --seller demo --origin loopback'.split(' '),
  );
  await policyOf(
    server,
    await orderOf(server, await logIn(server), 'TRAVEL-VISA', {
      policy: { ...trip, channelId: 'ferry', reference: 'FERRY-7' },
      holder: { ...traveller, holderType: 'I', mobile: '13800008200', email: 'wu@example.com' },
      insured: [traveller],
    }),
  );
  const operator = new Seller(page, product);
  await operator.open('office/commission?earner=channel:ferry');
  await operator.logIn('operator');
  await operator.press('设置比例');
  await page.getByLabel('佣金比例（%）').fill('１２.５％');
  await page.getByRole('textbox', { name: '起始日' }).fill('2020-02-31');
  await operator.press('保存');
  await expect(page.getByRole('textbox', { name: '起始日' })).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await look(page, 'rate-form');
  await page.getByRole('textbox', { name: '起始日' }).fill('2020/2/1');
  await operator.press('保存');
  await expect(page.getByRole('cell', { name: '12.5%' })).toBeVisible();
  await operator.press('补记以往订单');
  await expect(operator.dialog).toContainText('¥16.25');
  await operator.press('补记佣金');
  await expect(operator.dialog).toBeHidden();

  await operator.open('office/statements');
  await page.getByRole('link', { name: '渡轮' }).click();
  await page.reload();
  await expect(page.getByRole('row', { name: /补记佣金.*FERRY-7.*¥16\.25/ })).toBeVisible();
  await lookAllWays(page, 'statement');
  await page.goBack();
  await page.getByRole('link', { name: /远川/ }).click();
  await operator.press('发给对方');
  await page.goto(await operator.dialog.getByRole('textbox').inputValue());
  await expect(page.getByRole('cell', { name: 'FERRY-7' })).toBeVisible();
  await look(page, 'statement-by-link');
});
