import { Buyer } from './buyer.js';
import { expect, test } from './fixtures.js';

const open = (page, product) => page.goto(`${product.partnerUrl}/vasco.html`);

test('the page hears of the sale through events that carry no personal data', async ({
  page,
  product,
}) => {
  const events = {};
  await page.exposeFunction('heard', (name, detail) => (events[name] = detail));
  await page.addInitScript(() => {
    for (const name of ['ready', 'change', 'quote', 'submit', 'paid', 'issued', 'error']) {
      document.addEventListener(`baodan-${name}`, ({ detail }) => window.heard(name, detail));
    }
  });
  await open(page, product);
  await page.locator('baodan-checkout').evaluate((element) => (element.reference = 'BK-7'));
  const buyer = new Buyer(page);
  await buyer.fillEverything();
  await buyer.press('提交订单');
  await buyer.press('支付 ¥210.00');
  await buyer.payAt(await buyer.openCashier());

  const order = { policyId: expect.stringMatching(/^\w{32}$/), reference: 'BK-7' };
  await expect
    .poll(() => events)
    .toEqual({
      ready: {},
      change: { valid: true },
      quote: { totalPremium: 210 },
      submit: order,
      paid: order,
      issued: { ...order, policyNo: expect.stringMatching(/^YCT/) },
    });
});

test('it follows the nearest lang, and keeps its draft when moved', async ({ page, product }) => {
  await open(page, product);
  const buyer = new Buyer(page);
  const element = page.locator('baodan-checkout');
  await buyer.chooseTrip();
  await page.locator('html').evaluate((html) => (html.lang = 'en-GB'));
  await expect(buyer.total).toHaveText('Total premium 210.00 yuan');
  await element.evaluate((node) => node.setAttribute('lang', 'zh-cn'));
  await element.evaluate((node) => document.body.append(node));
  await expect(buyer.total).toHaveText('总保费 210.00 元');
});

test('it is styled under a CSP that forbids inline styles', async ({
  page,
  product,
  openPartnerPage,
}) => {
  await openPartnerPage(
    '<baodan-checkout channel="39726" product="TRAVEL-VISA"></baodan-checkout>',
    {
      'content-security-policy': `default-src ${product.url}`,
    },
  );
  await expect(page.getByRole('button', { name: '立即投保' })).toHaveCSS(
    'background-color',
    'rgb(11, 107, 98)',
  );
});

test('a wrong channel is said calmly, and putting it right recovers', async ({ page, product }) => {
  await open(page, product);
  const element = page.locator('baodan-checkout');
  await element.evaluate((node) => node.removeAttribute('channel'));
  await expect(page.getByRole('alert')).toContainText('销售渠道不存在');
  await element.evaluate((node) => node.setAttribute('channel', '39726'));
  await expect(page.getByRole('button', { name: '立即投保' })).toBeVisible();
});
