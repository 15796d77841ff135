import { Buyer, FAMILY } from './buyer.js';
import { CHECKOUT, expect, test } from './fixtures.js';

const HOLDER = { ...FAMILY[0], mobile: '13800000000', email: 'lin@example.com' };
const inForm = (more) => `<form onsubmit="event.preventDefault(); sent.push(event.submitter.name)">
  <baodan-holder-form id="holder" name="holder"></baodan-holder-form>${more}</form><script>const sent = []</script>`;
const nameField = (page) => page.getByLabel('姓名', { exact: true });
const fill = (page) =>
  page.locator('#holder').evaluate((one, value) => (one.value = value), HOLDER);

test('Enter sends the form by its first button, once it is valid', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(
    inForm('<button name="first">Send</button><button name="second">Keep</button>'),
  );
  await page.getByLabel('邮箱').press('Enter');
  await expect(nameField(page)).toBeFocused();
  await fill(page);
  await nameField(page).press('Enter');
  expect(await page.evaluate('sent')).toEqual(['first']);

  await page.locator('[name=first]').evaluate((button) => (button.disabled = true));
  await nameField(page).press('Enter');
  await page.locator('form').evaluate((form) => {
    form.first.disabled = false;
    form.onkeydown = (event) => event.preventDefault();
  });
  await nameField(page).press('Enter');
  expect(await page.evaluate('sent')).toEqual(['first']);
});

test('Enter sends a form with no button, unless it picks from a menu', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(
    `<form novalidate onsubmit="event.preventDefault(); sent++"><baodan-cover-form></baodan-cover-form></form><script>let sent = 0</script>`,
  );
  const { destinations } = new Buyer(page);
  await destinations.fill('ital');
  await destinations.press('Enter');
  expect(await page.evaluate('[sent, document.forms[0][0].value.destinations]')).toEqual([
    0,
    ['IT'],
  ]);
  await page.getByLabel('开始日期').press('Enter');
  expect(await page.evaluate('sent')).toBe(1);
});

test('focus() and a label reach its first field, or the choice that is made', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(`<label for="plan">Plan</label><baodan-plan-picker id="plan" product="TRAVEL-VISA"></baodan-plan-picker>
    <baodan-order id="order" channel="39726" product="TRAVEL-VISA"><baodan-cover-form></baodan-cover-form></baodan-order>
    <script>plan.value = 'platinum'</script>`);
  const chosen = page.getByRole('radio', { name: '白金计划' });
  await expect(chosen).toBeChecked();
  await page.getByText('Plan', { exact: true }).click();
  await expect(chosen).toBeFocused();
  await page.evaluate('order.focus()');
  await expect(new Buyer(page).destinations).toBeFocused();
});

test('focus() waits for an element that is still loading', async ({ page, openPartnerPage }) => {
  await openPartnerPage('<main></main>');
  await page.locator('main').evaluate((main, html) => {
    main.innerHTML = html;
    main.firstChild.focus();
  }, CHECKOUT);
  await expect(new Buyer(page).destinations).toBeFocused();
});

test('the page’s own error stops the form until the page clears it', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(inForm('<button name="send">Send</button>'));
  await nameField(page).waitFor();
  await page.evaluate('holder.setCustomValidity("Not a member")');
  await fill(page);
  await new Buyer(page).press('Send');
  await expect(page.locator('#holder')).toBeFocused();
  expect(await page.evaluate('[sent, holder.validationMessage]')).toEqual([[], 'Not a member']);

  await page.evaluate('holder.setCustomValidity("")');
  await new Buyer(page).press('Send');
  expect(await page.evaluate('sent')).toEqual(['send']);
  await nameField(page).fill('');
  await page.evaluate('holder.setCustomValidity("")');
  expect(await page.evaluate('holder.validationMessage')).toBe('姓名不能为空');
});

test('a payment gives the page’s reason for a failure, and is reset and paid again', async ({
  page,
  heard,
  openPartnerPage,
}) => {
  await openPartnerPage(`<baodan-payment id="payment"></baodan-payment><script>
    const attempts = [
      () => Promise.reject(new Error('超过单日限额')),
      async () => ({ paid: Promise.reject('银行拒绝了这笔交易') }),
      async () => null.payUrl,
      async () => ({ paid: Promise.resolve() }),
      async () => ({ paid: Promise.resolve() }),
    ];
    Object.assign(payment, { amount: 99, methods: [{ payMethod: '3', kind: 'qr', name: '微信' }], pay: () => attempts.shift()() });
    </script>`);
  const buyer = new Buyer(page);
  await buyer.press('支付 ¥99.00');
  for (const reason of ['超过单日限额', '银行拒绝了这笔交易', '异常']) {
    await expect(page.getByRole('alert')).toContainText(reason);
    await buyer.press('重新支付');
  }
  await expect.poll(() => heard.of('paid')).toHaveLength(1);
  await page.evaluate('payment.reset()');
  await buyer.press('支付 ¥99.00');
  await expect.poll(() => heard.of('paid')).toHaveLength(2);
});

test('a payment that ends while it is out of the page is told, and not asked for again', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(`<baodan-payment></baodan-payment><script>
    const payment = document.body.firstChild;
    let end, told = 0;
    payment.addEventListener('baodan-paid', () => told++);
    Object.assign(payment, { amount: 99, methods: [{ payMethod: '3', kind: 'qr', name: '微信' }],
      pay: async () => ({ payUrl: 'https://pay.example', paid: new Promise((resolve) => (end = resolve)) }) });
    </script>`);
  await new Buyer(page).press('支付 ¥99.00');
  await page.getByRole('button', { name: '我已支付' }).waitFor();
  for (const step of ['payment.remove()', 'end()', 'document.body.append(payment)'])
    await page.evaluate(step);
  await expect(page.getByText('支付成功！')).toBeVisible();
  expect(await page.evaluate('told')).toBe(1);
});

test('a property that is an attribute writes it, and one that holds data writes none', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage('');
  const seen = await page.evaluate(async () => {
    await customElements.whenDefined('baodan-checkout');
    const checkout = document.createElement('baodan-checkout');
    const after = (changes) => {
      const { outerHTML, channel, remember } = Object.assign(checkout, changes);
      return [
        outerHTML.slice('<baodan-checkout'.length, outerHTML.indexOf('>')),
        channel,
        remember,
      ];
    };
    return [
      after({
        apiBase: '/shop',
        channel: 39726,
        remember: true,
        prefill: { holder: { name: '林晓棠' } },
      }),
      after({ apiBase: undefined, channel: null, remember: false }),
    ];
  });
  expect(seen).toEqual([
    [' api-base="/shop" channel="39726" remember="true"', '39726', true],
    [' remember="false"', undefined, undefined],
  ]);
});
