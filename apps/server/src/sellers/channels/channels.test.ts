import { beforeAll, describe, expect, test } from 'vitest';
import { orders } from '../../sales/orders/tables';
import { buy, familyOrder, SAVE, saveOrder } from '../../testing/sale';
import { useServer } from '../../testing/test-server';

const server = useServer();
const PAGE = { origin: 'https://www.partner.example' };
const ask = (key, query = {}) =>
  server.ask('/api/channel/queryOrders', query, { authorization: `Bearer ${key}` });
const reasonOf = async (policy, headers?) =>
  (await server.ask(SAVE, await familyOrder(server, { policy }), headers)).content.reason;

let key;
let sign;
beforeAll(async () => {
  await server.baodan('sellers', 'add', 'zhou');
  const { lines } = await server.baodan(
    ...'channels add 7 --seller zhou --origin https://WWW.partner.example/'.split(' '),
  );
  key = /bdk_\S+/.exec(lines.join(' '))[0];
  sign = /sign="(.+?)"/.exec(
    (await server.baodan('sellers', 'link', 'demo', 'TRAVEL-VISA')).lines[0],
  )[1];
});

describe('a sale is refused, with the reason,', () => {
  test.each([
    ['unknown-channel', { channelId: '8' }, PAGE],
    ['unknown-channel', { channelId: undefined }, PAGE],
    ['origin-not-allowed', { channelId: '7' }, { origin: 'https://partner.example' }],
    ['origin-not-allowed', { channelId: '7' }, { origin: 'null' }],
    ['wrong-sign', { creator: 'demo' }, {}],
    ['unknown-product', { productCode: 'NONE' }, {}],
  ])('%s: %o from %o', async (reason, policy, headers) =>
    expect(await reasonOf(policy, headers)).toBe(reason),
  );

  test('for one seller with the sign of another', async () =>
    expect(await reasonOf({ creator: 'zhou', sign })).toBe('wrong-sign'));

  test('for a product that the channel does not have', async () => {
    await server.baodan('channels', 'set', '7', '--product', 'GROUP-ACCIDENT');
    expect(await reasonOf({ channelId: '7' }, PAGE)).toBe('product-not-allowed');
    await server.baodan('channels', 'set', '7', '--product', 'all');
  });
});

test('the sandbox’s channel sells from a file, and a signed link needs no channel', async () => {
  await saveOrder(server, {}, { origin: 'null' });
  const { policyId, token } = await saveOrder(
    server,
    { policy: { channelId: undefined, creator: 'demo', sign } },
    PAGE,
  );
  expect(
    (await server.ask('/api/policy/getPolicyInfo', { policyId }, token)).content.salPolicy.creator,
  ).toBe('demo');
});

test('a partner’s key shows its own orders, with where they came from and nothing personal', async () => {
  const source = { reference: 'BK-1', utm: { campaign: 'United Kingdom_China' } };
  const { policyId, policyNo } = await buy(server, {
    policy: { channelId: '7', creator: 'demo', sign, ...source },
  });
  const another = await saveOrder(server, { policy: { reference: 'BK-1' } });
  expect((await ask(key, { reference: 'BK-1' })).content.orders).toEqual([
    {
      ...{ policyId, policyNo, status: 'issued', channelId: '7', sellerId: 'demo', ...source },
      ...{
        productCode: 'TRAVEL-VISA',
        planCode: 'emerald',
        startDate: '2027-02-03',
        endDate: '2027-02-14',
      },
      totalPremium: 588,
      createdAt: expect.any(String),
    },
  ]);
  expect((await ask(key, { policyId: another.policyId })).content.orders).toEqual([]);
  expect((await ask('bdk_guess')).status).toBe(401);
});

test('orders come a hundred at a time, each once', async () => {
  const [order] = await server.context.db.select().from(orders);
  await server.context.db.insert(orders).values(
    Array.from({ length: 130 }, (_, at) => ({
      ...order,
      id: `copy-${at}`,
      orderNo: undefined,
      channelId: '7',
      reference: 'many',
    })),
  );
  const { content: first } = await ask(key, { reference: 'many' });
  const { content: second } = await ask(key, { reference: 'many', before: first.next });
  expect([first.orders.length, second.orders.length, second.next]).toEqual([100, 30, undefined]);
  expect(new Set([...first.orders, ...second.orders].map(({ policyId }) => policyId)).size).toBe(
    130,
  );
});

test.each([
  ['channels add 7 --seller zhou --origin loopback', 'Channel 7 exists'],
  ['channels add 9 --origin loopback', 'needs --seller and --origin'],
  ['channels add 9 --seller nobody --origin loopback', 'no seller "nobody"'],
  ['channels set 7 --origin https://partner.example/shop', 'with no path'],
  ['channels set 7 --webhook http://partner.example', 'Give an https address'],
  ['channels set 7 --product NONE', 'no product "NONE"'],
  ['channels set 9 --name Nine', 'no channel "9"'],
  ['sellers add zhou', 'exists'],
])('baodan %s says what is wrong', async (words, message) => {
  expect((await server.baodan(...words.split(' '))).errors).toEqual([
    expect.stringContaining(message),
  ]);
});

test('with the server stopped a command opens the data itself, and new secrets end the old key', async () => {
  await server.stop();
  const { lines } = await server.baodan('channels', 'set', '7', '--new-secrets');
  await server.restart();
  expect([(await ask(key)).status, (await ask(/bdk_\S+/.exec(lines.join(' '))[0])).status]).toEqual(
    [401, 200],
  );
});
