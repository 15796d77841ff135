import { Buyer } from './buyer.js';
import { CHECKOUT, expect, test } from './fixtures.js';

test.describe.configure({ mode: 'parallel' });

test('a page has its own words, leaves fields out, and hears of each step, plan and method', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(`${CHECKOUT}<script>
    const checkout = document.querySelector('baodan-checkout');
    checkout.texts = { 'zh-cn': { 'coverForm.title': '这次去哪儿玩？' } };
    checkout.hide = ['remarks', 'invoice'];
    window.heard = [];
    for (const type of ['step', 'plan', 'method'])
      addEventListener('baodan-' + type, ({ detail }) => heard.push(detail));
  </script>`);
  const buyer = new Buyer(page);
  await expect(page.getByRole('heading', { name: '这次去哪儿玩？' })).toBeVisible();
  await buyer.chooseTrip();
  await page.getByRole('radio', { checked: false }).first().click();
  await buyer.fillFromPrice();
  await buyer.press(/填写：行程信息/);
  await expect(page.getByLabel('出发城市')).toBeVisible();
  await expect(page.getByText(/备注|发票/)).toHaveCount(0);
  await buyer.placeAndPay();
  expect(await page.evaluate(() => window.heard)).toEqual([
    { step: 'plan' },
    { planCode: expect.any(String) },
    ...['notices', 'details', 'pay'].map((step) => ({ step })),
    { payMethod: expect.any(String) },
    { step: 'result' },
  ]);
});

test('the parts of an order take its third language', async ({ page, openPartnerPage }) => {
  await openPartnerPage(
    `<baodan-order lang="ja" channel="39726" product="TRAVEL-VISA"><baodan-holder-form></baodan-holder-form></baodan-order>`,
  );
  await expect(page.getByLabel('邮箱')).toBeEnabled();
  await page.locator('baodan-order').evaluate((order) => {
    order.texts = { ja: { fallback: 'en-us', 'holderForm.email': 'メール' } };
  });
  await page.getByLabel('メール').fill('nobody');
  await page.getByLabel('Mobile').focus();
  await expect(page.getByLabel('メール')).toHaveAccessibleDescription(/Enter an email address/);
});

test('only the words of the page’s language are fetched, until it is switched', async ({
  page,
  openPartnerPage,
}) => {
  const code = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && code.push(response.text()),
  );
  await openPartnerPage(CHECKOUT);
  const buyer = new Buyer(page);
  await buyer.press('立即投保');
  await expect(buyer.destinations).toHaveAccessibleDescription('请选择目的地');
  expect(/Choose a destination|Where are you going/.test((await Promise.all(code)).join(''))).toBe(
    false,
  );
  await buyer.press('English');
  await expect(buyer.destinations).toHaveAccessibleDescription('Choose a destination');
});
