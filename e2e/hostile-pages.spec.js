import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../scripts/run.js';
import { Buyer, inDays } from './buyer.js';
import { CHECKOUT, expect, scriptTag, test } from './fixtures.js';
import { takenOver } from './hold-view.js';

const library = (path) => readFile(join(root, 'packages/widgets/node_modules', path));
const PREFILL = { cover: { destinations: ['FR'], startDate: inDays(40), endDate: inDays(51) } };
const goOn = (page) => page.getByRole('button', { name: '立即投保' });

test('the page’s styles change no pixel of it', async ({ page, openPartnerPage }) => {
  const picture = async (css) => {
    await openPartnerPage(
      `<style>html, body { margin: 0 !important; background: white } ${css}</style><main>${CHECKOUT}</main>`,
    );
    await takenOver(page);
    await goOn(page).waitFor();
    // All of it is drawn anew, since a rounded corner that was drawn in parts may be off by one in 255.
    await page.screenshot({ style: 'body { opacity: 0 }' });
    return page.locator('baodan-checkout').screenshot();
  };
  const AGGRESSIVE = `* { font: italic 900 30px/3 serif !important; color: red !important; letter-spacing: 4px !important;
    text-transform: uppercase !important; text-align: right !important; white-space: nowrap !important; text-indent: 9px !important }
    div, p, button, input, label, h2 { margin: 30px !important; border: 4px solid lime !important }`;
  const plain = await picture('');
  for (const css of [AGGRESSIVE, 'html { font-size: 62.5% }', 'html { font-size: 100px }']) {
    expect((await picture(css)).equals(plain), css).toBe(true);
  }
});

test('the page can style it by properties and parts', async ({ page, openPartnerPage }) => {
  await openPartnerPage(
    `<style>body { --baodan-brand: rgb(1, 2, 3) } ::part(primary-button) { border-radius: 1px }</style>${CHECKOUT}`,
  );
  await expect(goOn(page)).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(goOn(page)).toHaveCSS('border-radius', '1px');
});

for (const script of ['baodan.js', 'baodan.slim.js']) {
  test(`${script} sells under a strict CSP with storage blocked, and leaves nothing in the page`, async ({
    page,
    product,
    heard,
    openPartnerPage,
  }) => {
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
      const before = new Set(Reflect.ownKeys(window));
      document.addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
        console.error(violatedDirective),
      );
      document.leftBehind = () => ({
        variables: Reflect.ownKeys(window).filter(
          (name) => !before.has(name) && !/playwright|^__pw|^hear$/i.test(String(name)),
        ),
        styles: document.styleSheets.length + document.adoptedStyleSheets.length,
        tags: [...document.querySelectorAll('*')].map(({ localName }) => localName).join(' '),
        cookie: document.cookie,
      });
    });
    const csp = `default-src 'none'; script-src ${product.url}; connect-src ${product.url}`;
    await openPartnerPage(CHECKOUT, {
      head: scriptTag(product, script),
      headers: { 'content-security-policy': csp },
    });
    await expect(goOn(page)).toHaveCSS('background-color', 'rgb(11, 107, 98)');
    const buyer = new Buyer(page);
    await buyer.fillEverything();
    await buyer.placeAndPay();
    expect(await page.evaluate(() => document.leftBehind())).toEqual({
      variables: [],
      styles: 0,
      tags: 'html head title script body baodan-checkout',
      cookie: '',
    });
    expect(heard.lines).toEqual([]);
  });
}

test('in a transformed parent that hides its overflow, menus and dialogs are whole', async ({
  page,
  openPartnerPage,
}) => {
  const boxed = (tag) =>
    `<div style="transform: translate(9px, 9px); overflow: hidden"><${tag} product="TRAVEL-VISA"></${tag}></div>`;
  await openPartnerPage(boxed('baodan-cover-form') + boxed('baodan-notice-reader'));
  const { destinations } = new Buyer(page);
  await destinations.click();
  const [field, option] = [
    await destinations.boundingBox(),
    await page.getByRole('option').nth(4).boundingBox(),
  ];
  expect(Math.abs(option.x - field.x)).toBeLessThan(20);
  await page.mouse.click(option.x + 10, option.y + 10);
  expect(
    await page.locator('baodan-cover-form').evaluate(({ value }) => value.destinations.length),
  ).toBe(1);
  await page.getByRole('checkbox').click();
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
});

test('in a column of 320 px on a wide page, it keeps to the column', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(`<aside style="width: 320px">${CHECKOUT}</aside>`);
  const spill = () => page.locator('aside').evaluate(({ scrollWidth }) => scrollWidth - 320);
  await goOn(page).waitFor();
  expect(await spill()).toBe(0);
  await new Buyer(page).fillEverything();
  expect(await spill()).toBe(0);
});

test('it is rendered by the page’s own React 18, with the script included twice', async ({
  page,
  product,
  heard,
  openPartnerPage,
}) => {
  const files = {
    '/react.js': await library('react-18/umd/react.production.min.js'),
    '/dom.js': await library('react-dom-18/umd/react-dom.production.min.js'),
  };
  const head = `${scriptTag(product)}${scriptTag(product, 'baodan.js?again')}<script src="/react.js"></script><script src="/dom.js"></script>`;
  const app = `function App() {
      const [clicks, setClicks] = React.useState(0);
      return React.createElement('div', { onClick: () => setClicks(clicks + 1), 'data-clicks': clicks },
        React.createElement('baodan-checkout', { channel: '39726', product: 'TRAVEL-VISA' }));
    }
    ReactDOM.createRoot(document.querySelector('main')).render(React.createElement(App));`;
  await openPartnerPage(`<main></main><script>${app}</script>`, { head, files });
  await new Buyer(page).chooseTrip();
  await expect(page.locator('[data-clicks]')).toHaveAttribute('data-clicks', '1');
  expect([await page.evaluate('React.version'), heard.lines]).toEqual([
    expect.stringMatching(/^18/),
    [],
  ]);
});

test('inside Vue it takes bindings and gives events', async ({
  page,
  product,
  openPartnerPage,
}) => {
  const files = { '/vue.js': await library('vue/dist/vue.global.prod.js') };
  const template = `<output>{{ total }} {{ holder.name }}</output>
    <baodan-checkout :channel="39726" product="TRAVEL-VISA" :prefill.prop="prefill" @baodan-quote="total = $event.detail.totalPremium"></baodan-checkout>
    <baodan-holder-form :value.prop="holder" @baodan-change="holder = $event.target.value"></baodan-holder-form>`;
  const app = `const app = Vue.createApp({ template: ${JSON.stringify(template)}, data: () => ({ total: 0, holder: { name: '林' }, prefill: ${JSON.stringify(PREFILL)} }) });
    app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('baodan-');
    app.mount('main');`;
  await openPartnerPage(`<main></main><script>${app}</script>`, {
    head: `${scriptTag(product)}<script src="/vue.js"></script>`,
    files,
  });
  const name = page.getByLabel('姓名', { exact: true });
  await name.press('End');
  await name.pressSequentially('晓棠');
  await expect(page.locator('main > output')).toHaveText('210 林晓棠');
});

test('two checkouts at once keep apart, also after a reload', async ({ page, openPartnerPage }) => {
  await openPartnerPage(CHECKOUT + CHECKOUT);
  const [first, second] = [0, 1].map((at) => page.locator('baodan-checkout').nth(at));
  const buyer = new Buyer(second);
  await buyer.fillEverything();
  await buyer.press('提交订单');
  await expect(second.getByText('请核对订单')).toBeVisible();
  await page.reload();
  await expect(second.getByText('请核对订单')).toBeVisible();
  await expect(first.getByLabel('开始日期')).toHaveValue('');
});

test('it takes properties before it is defined, and keeps its draft when moved or put back', async ({
  page,
  product,
  openPartnerPage,
}) => {
  await openPartnerPage('<baodan-checkout></baodan-checkout><main lang="en"></main>', { head: '' });
  const element = await page.locator('baodan-checkout').elementHandle();
  await element.evaluate(
    (node, prefill) =>
      void Object.assign(node, { channel: '39726', product: 'TRAVEL-VISA', prefill }),
    PREFILL,
  );
  await page.addScriptTag({ type: 'module', url: `${product.url}/widgets/v1/baodan.js` });
  const { total } = new Buyer(page);
  await page.getByRole('radio', { name: '白金计划' }).check({ force: true });
  await expect(total).toHaveText('总保费 345.00 元');

  await element.evaluate((node) => document.querySelector('main').append(node));
  await expect(total).toHaveText('Total premium 345.00 yuan');
  await element.evaluate((node) => node.remove());
  await expect.poll(() => element.evaluate((node) => node.shadowRoot.childElementCount)).toBe(0);
  await element.evaluate((node) => document.body.append(node));
  await expect(total).toHaveText('总保费 345.00 元');
  await expect(goOn(page)).toHaveCSS('background-color', 'rgb(11, 107, 98)');
  expect(await element.evaluate((node) => node.getAttributeNames())).toEqual([
    'channel',
    'product',
  ]);
});

test('it follows attributes that change or go, and keeps what was typed', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(CHECKOUT);
  const [element, buyer] = [page.locator('baodan-checkout'), new Buyer(page)];
  await buyer.chooseTrip();
  await element.evaluate((node) => node.removeAttribute('channel'));
  await expect(page.getByRole('alert')).toContainText('本页面暂时无法投保');
  await element.evaluate((node) =>
    Object.assign(node, { channel: '39726', reference: 'BK-8', lang: 'en-GB' }),
  );
  await expect(buyer.total).toHaveText('Total premium 210.00 yuan');
  await element.evaluate((node) => node.removeAttribute('lang'));
  await expect(buyer.total).toHaveText('总保费 210.00 元');
});

test('in a flex row it has a width, and the page’s shortcuts leave its typing alone', async ({
  page,
  openPartnerPage,
}) => {
  await openPartnerPage(`<div style="display: flex; justify-content: center">${CHECKOUT}</div>
    <script>addEventListener('keydown', (event) => event.target.localName !== 'input' && event.key === 's' && event.preventDefault())</script>`);
  const { destinations } = new Buyer(page);
  await destinations.pressSequentially('austria');
  await expect(destinations).toHaveValue('austria');
  expect((await page.locator('baodan-checkout').boundingBox()).width).toBe(960);
});

test('another booking in the same tab is not shown the first one’s order', async ({
  page,
  openPartnerPage,
}) => {
  const booking = (planCode) =>
    openPartnerPage(
      `${CHECKOUT}<script>document.body.firstChild.prefill = { planCode: '${planCode}' }</script>`,
    );
  await booking('emerald');
  const buyer = new Buyer(page);
  await buyer.fillEverything();
  await buyer.press('提交订单');
  await page.getByText('请核对订单').waitFor();
  await booking('pearl');
  await expect(page.getByRole('radio', { name: '珍珠计划' })).toBeChecked();
  await booking('emerald');
  await expect(page.getByText('请核对订单')).toBeVisible();
});
