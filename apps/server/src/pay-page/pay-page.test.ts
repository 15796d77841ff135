import { beforeAll, expect, test } from 'vitest';
import { tradeAt } from '../testing/books';
import { payAtCashier, saveOrder, startPayment, waitForPolicy } from '../testing/sale';
import { editedProducts, useServer } from '../testing/test-server';

const server = useServer();

const AGENTS = {
  desktop: 'Mozilla/5.0 (X11)',
  phone: 'Mozilla/5.0 (iPhone) Mobile',
  wechat: 'Mobile MicroMessenger/8',
};
const KINDS = {
  3: 'qr',
  28: 'qr',
  '8-2': 'qr',
  999: 'qr',
  0: 'redirect',
  8: 'redirect',
  9: 'redirect',
  66: 'balance',
  88: 'voucher',
  89: 'voucher',
};

const open = (path, device = 'desktop', redirect = 'follow') =>
  fetch(`${server.url}/pay/${path}`, { headers: { 'user-agent': AGENTS[device] }, redirect });

beforeAll(async () => {
  const edit = (text) =>
    text.replace(/payMethods: .*/, `payMethods: ${JSON.stringify(Object.keys(KINDS))}`);
  await server.restart({ BAODAN_PRODUCTS_DIR: await editedProducts(edit) });
});

test('every method code has its specified kind', async () => {
  const { content } = await server.ask('/api/pay/getPayMethodTypes', {
    productCode: 'TRAVEL-VISA',
  });
  expect(Object.fromEntries(content.map(({ payMethod, kind }) => [payMethod, kind]))).toEqual(
    KINDS,
  );
});

test.each(['8-2', '999', '0', '8', '9'])(
  'a script pays by method %s at its payUrl',
  async (method) => {
    const { policyId } = await saveOrder(server);
    const { payUrl, kind } = (await startPayment(server, policyId, method)).content;
    expect(kind).toBe(KINDS[method]);
    expect((await payAtCashier(payUrl)).status).toBe(200);
    const { policyNo } = await waitForPolicy(server, policyId);
    const page = await (await open(policyId)).text();
    expect(page).toContain(policyNo);
    expect(page).not.toContain('/wechat');
  },
);

test.each([
  ['wechat', 'desktop', /native/i],
  ['wechat', 'phone', /h5|mweb/i],
  ['wechat', 'wechat', /jsapi/i],
  ['alipay', 'desktop', /INSTANT_TRADE/],
  ['alipay', 'phone', /WAP/],
])('%s is paid from a %s browser in its own way', async (gateway, device, product) => {
  const { policyId } = await saveOrder(server);
  const page = await open(`${policyId}/${gateway}`, device);
  const [cashier] = /http:[^"]+\/sandbox\/cashier\/\w+/.exec(page.url + (await page.text()));
  expect((await tradeAt(server, cashier)).product).toMatch(product);
  await payAtCashier(cashier);
  await waitForPolicy(server, policyId);
});

test('inside WeChat, Alipay says to open a browser', async () => {
  const { policyId } = await saveOrder(server);
  expect(await (await open(`${policyId}/alipay`, 'wechat')).text()).toContain('在浏览器中打开');
});

test('a payer is sent back only to the page that holds the order’s token', async () => {
  const origin = 'http://127.0.0.1:9';
  async function sentBackTo(returnUrl, withToken) {
    const { policyId, token } = await saveOrder(server);
    const headers = { origin, ...(withToken && token) };
    const { content } = await server.ask(
      '/api/pay/icyPay',
      { policyId, payMethod: '3', returnUrl },
      headers,
    );
    await payAtCashier(content.payUrl, { notification: 'silent' });
    return (await open(`${policyId}/done`, 'phone', 'manual')).headers.get('location');
  }
  expect(await sentBackTo(`${origin}/行程`, true)).toBe(`${origin}/%E8%A1%8C%E7%A8%8B`);
  expect(await sentBackTo(`${origin}/trip`, false)).toBeNull();
  expect(await sentBackTo('https://elsewhere.example/', true)).toBeNull();
});
