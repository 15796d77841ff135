import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { logIn, ok, orderOf, pay, place, staff, until } from '../../testing/portal.js';
import { useServer } from '../../testing/test-server';

const server = useServer();
let operator;

const ask = (verb, input = {}, headers = {}) =>
  operator.ask(`/api/office/${verb}`, input, { 'accept-language': 'en', ...headers });
const refusal = async (verb, input) => {
  const { success, returnMsg } = await ask(verb, input);
  expect(success).toBe(false);
  return returnMsg;
};
const opens = async (key) =>
  (await server.ask('/api/channel/queryOrders', {}, { authorization: `Bearer ${key}` })).success;

beforeAll(async () => void (operator = await logIn(server, 'operator')));

test('a seller is added and changed, and what is left out stays', async () => {
  await ok(ask('addSeller', { sellerId: 'shen', name: '沈记', labels: ['east', ' east '] }));
  await ok(ask('changeSeller', { sellerId: 'shen', products: ['GYTX'] }));
  expect((await ok(ask('queryDirectory'))).sellers).toContainEqual({
    sellerId: 'shen',
    name: '沈记',
    products: ['GYTX'],
    labels: ['east'],
  });
  expect((await ok(ask('querySellerLink', { sellerId: 'shen', productCode: 'GYTX' }))).url).toBe(
    (await server.baodan('sellers', 'link', 'shen', 'GYTX')).lines[1],
  );
  expect(await refusal('addSeller', { sellerId: 'shen' })).toBe('Seller shen exists.');
  expect(await refusal('addSeller', { sellerId: '"><b>' })).toMatch(/up to 64 letters/);
  expect(await refusal('changeSeller', { sellerId: 'shen', name: ' ' })).toBe('Give a name.');
  expect(await refusal('changeSeller', { sellerId: 'shen', products: ['X'] })).toBe(
    'There is no product X.',
  );
});

test('a channel made on the screen is the command’s too, and its keys can be turned over', async () => {
  const channelId = 'rail';
  const settings = { channelId, sellerId: 'demo', origins: ['https://rail.example/'] };
  const { key } = await ok(ask('addChannel', settings));
  await ok(
    ask('changeChannel', {
      channelId,
      name: 'Rail',
      ways: ['account', 'link'],
      products: ['GYTX'],
    }),
  );
  expect((await server.baodan('channels', 'list')).lines).toContain(
    'rail: Rail; seller demo; origins https://rail.example; products GYTX; webhook none; ways link account',
  );
  expect(await refusal('addChannel', settings)).toMatch(/exists. If you did not get to keep/);
  expect(await refusal('changeChannel', { channelId, origins: ['rail.example'] })).toMatch(
    /is no origin/,
  );
  expect(await refusal('changeChannel', { channelId, webhookUrl: 'ftp://rail.example' })).toMatch(
    /https/,
  );

  const second = await ok(ask('addChannelKey', { channelId }));
  const directory = await ok(ask('queryDirectory'));
  expect(JSON.stringify(directory)).not.toMatch(/whsec_|bdk_\w{9}|scrypt/);
  const [first] = directory.channels.find((one) => one.channelId === channelId).keys;
  await ok(ask('revokeChannelKey', { channelId, keyId: first.id }));
  expect([await opens(key), await opens(second.key)]).toEqual([false, true]);
  const renewed = await ok(ask('renewChannelSecrets', { channelId }));
  expect([await opens(second.key), await opens(renewed.key)]).toEqual([false, true]);
});

test('a login that is enabled again keeps its password, and one with no owner is no operator’s', async () => {
  const password = await ok(
    ask('addLogin', { loginName: 'Wen', role: 'seller', sellerId: 'demo' }),
  );
  await server.baodan('logins', 'disable', 'wen');
  await expect(logIn(server, 'wen', password)).rejects.toThrow();
  await ok(ask('enableLogin', { loginName: 'wen' }));
  expect(await logIn(server, 'wen', password)).toMatchObject({ role: 'seller', sellerId: 'demo' });
  expect(await refusal('addLogin', { loginName: 'x', role: 'seller' })).toBe('Choose a seller.');
  expect(await refusal('addLogin', { loginName: 'x', role: 'channel' })).toBe('Choose a channel.');
});

test('money is booked once, however often it is sent', async () => {
  const account = 'acme';
  await ok(ask('openBalance', { account, payer: 'Acme' }));
  const transfer = { account, amount: 100.1, reference: 'T-1' };
  const send = () => ok(ask('topUpBalance', transfer, { 'idempotency-key': 'one' }));
  expect(await Promise.all([send(), send()])).toEqual([100.1, 100.1]);
  expect(await refusal('topUpBalance', transfer)).toMatch(/T-1 is booked already/);
  for (const amount of [0, -5, 0.001, 1e9])
    expect(await refusal('topUpBalance', { account, amount, reference: 'T-2' })).toMatch(/above 0/);
  const out = (reference) => ask('withdrawPrepaid', { account, amount: 60, reference });
  const tries = await Promise.all([out('W-1'), out('W-2')]);
  expect(tries.filter(({ success }) => success)).toHaveLength(1);
  expect(await ok(ask('queryPrepaidAccount', { account }))).toMatchObject({
    available: 40.1,
    rows: { items: [{ amount: -60 }, { amount: 100.1, reference: 'T-1' }] },
  });
  expect(await refusal('changeBalance', { account, sellerId: 'demo' })).toBe(
    'Seller demo has the account DEMO already.',
  );
  expect((await ok(ask('queryAuditLog', { search: 'T-1', outcome: 'done' }))).items).toHaveLength(
    1,
  );
});

test('a voucher is found by its payer, who can be corrected', async () => {
  await ok(ask('addVoucher', { account: 'V-9', amount: 50, payer: '顾南星' }));
  await ok(ask('changeVoucher', { account: 'v-9', payer: 'Gu Nanxing' }));
  const find = async (search) =>
    (await ok(ask('queryPrepaidAccounts', { kind: 'voucher', search }))).items;
  expect(await find('NANX')).toMatchObject([{ account: 'V-9', available: 50 }]);
  expect(await find('%')).toEqual([]);
});

test('orders that an insurer leaves waiting are listed with their jobs, and ended by hand', async () => {
  const seller = await logIn(server);
  const ids = [];
  for (const from of [0, 10])
    ids.push(
      (
        await place(
          server,
          await orderOf(server, seller, 'GROUP-ACCIDENT', { insured: staff(3, from) }),
        )
      ).policyId,
    );
  await server.misbehave({ insurer: 'slow' });
  for (const id of ids) await pay(server, id);
  // The simulated insurer cannot fail, so its jobs are marked as having given up.
  const giveUp = () =>
    server.context.db.execute(
      sql`update pgboss.job set state = 'failed' where name = 'issue-policy' and state = 'created' and start_after > now()`,
    );
  const jobs = await until(
    () => giveUp().then(() => ask('queryFailingJobs')),
    ({ items }) => items.filter(({ hasGivenUp }) => hasGivenUp).length === 2,
  );
  expect(jobs.items.map(({ policyId }) => policyId).sort()).toEqual(ids.toSorted());

  expect((await ok(ask('queryOverdueOrders'))).total).toBe(0);
  server.now = new Date(server.now.getTime() + 11 * 60_000);
  expect((await ok(ask('queryOverdueOrders'))).items).toHaveLength(2);
  await ok(ask('issueOrder', { policyId: ids[0], policyNo: 'HAND-1' }));
  expect(await refusal('issueOrder', { policyId: ids[1], policyNo: 'HAND-1' })).toBe(
    'Another policy has the number HAND-1.',
  );
  await ok(ask('refundOrder', { policyId: ids[1] }));
  expect(await refusal('refundOrder', { policyId: ids[0] })).toMatch(/waits for no policy/);
  expect((await ok(ask('queryOverdueOrders'))).total).toBe(0);
  expect(await ok(ask('retryJobs', { jobId: jobs.items[0].jobId }))).toBe(1);
  expect(await ok(ask('retryJobs', { jobId: 'all' }))).toBeGreaterThan(0);
  await until(
    () => ask('queryFailingJobs'),
    ({ total }) => total === 0,
  );
  const { rows } = await ok(ask('queryPrepaidAccount', { account: 'demo' }));
  expect(rows.items).toContainEqual(
    expect.objectContaining({ cause: 'payment', policyId: ids[0], reference: 'HAND-1' }),
  );
});
