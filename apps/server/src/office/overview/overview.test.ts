import { read, utils } from '@e965/xlsx';
import { beforeAll, expect, test } from 'vitest';
import { SANDBOX_CHANNEL } from '../../sandbox/seed';
import { dailyTotals } from '../../sales/totals/tables';
import { partnerOf, TRIP } from '../../testing/partner';
import { issued, logIn, ok, orderOf, place, policyOf, staff, until } from '../../testing/portal.js';
import { FAMILY, saveOrder } from '../../testing/sale';
import { useServer } from '../../testing/test-server';

const server = useServer();
const [PATH, CHANNEL] = ['/api/office/queryOverview', `channel:${SANDBOX_CHANNEL.id}`];

const at = (moment) => (server.now = new Date(`${moment}+08:00`));
const ask = async (name, path, body = {}) => (await logIn(server, name)).ask(path, body);
const overviewOf = (name, choice?) => ok(ask(name, PATH, choice));
const waitingOf = async (name) => (await overviewOf(name)).waiting.filter(({ count }) => count);

let groupPremium;

async function sellThroughChannel() {
  const partner = partnerOf(server);
  const { body } = await partner.post('/orders', await partner.orderBody());
  await issued(server, body.id);
  return body.id;
}

// January has a seller's own sale on the 10th, and two of a channel's as the 20th begins and ends.
// One of those is cancelled on 1 February.
beforeAll(async () => {
  for (const [earner, percent] of Object.entries({ broker: 25, 'seller:demo': 5 }))
    await ok(ask('operator', '/api/office/setRate', { earner, percent }));
  const order = await orderOf(server, await logIn(server), 'GROUP-ACCIDENT');
  groupPremium = order.salPolicy.totalPremium;
  await policyOf(server, order);
  at('2027-01-20T00:00:01');
  const id = await sellThroughChannel();
  at('2027-01-20T23:59:59');
  await sellThroughChannel();
  at('2027-02-01T00:00:01');
  await partnerOf(server).post(`/orders/${id}/cancel`, {});
  const { ask: asOperator } = await logIn(server, 'operator');
  await until(
    () => asOperator(PATH, {}),
    ({ figures }) => figures.refunds > 0,
  );
});

test('each month’s money is that of its statements, before and after the totals are folded', async () => {
  at('2027-02-15T10:00:00');
  const unfolded = await server.context.db.$count(dailyTotals);
  for (const month of ['2027-01', '2027-02']) {
    const overview = await overviewOf('operator', { month });
    const { statements } = await ok(ask('operator', '/api/office/queryStatements', { month }));
    const sum = (isInsurer, of) =>
      statements
        .filter(({ party }) => party.startsWith('insurer') === isInsurer)
        .reduce((total, one) => total + of(one), 0);
    expect(overview.figures).toMatchObject({
      netPremium: expect.closeTo(sum(true, ({ premium, refunds }) => premium - refunds)),
      refunds: sum(true, ({ refunds }) => refunds),
      commission: expect.closeTo(sum(true, ({ commission }) => commission)),
      payout: expect.closeTo(sum(false, ({ commission }) => commission)),
    });
    await server.sweep();
    expect(await overviewOf('operator', { month })).toEqual(overview);
  }
  expect([unfolded > 3, await server.context.db.$count(dailyTotals)]).toEqual([true, 3]);
});

test('a running month is held against the same days of the last, by China’s calendar', async () => {
  at('2027-02-19T23:59:00');
  const { before, days, figures, months } = await overviewOf('operator');
  expect(before).toMatchObject({ endDate: '2027-01-19', policies: 1, netPremium: groupPremium });
  expect([days.length, days[0].netPremium, figures.commission]).toEqual([19, -588, -147]);
  expect(months).toEqual(['2027-02', '2027-01']);
  at('2027-02-20T00:00:00');
  expect((await overviewOf('operator')).before.policies).toBe(3);
  at('2027-03-31T10:00:00');
  expect((await overviewOf('operator')).before.endDate).toBe('2027-02-28');
  expect((await overviewOf('operator', { month: '2027-02' })).before.endDate).toBe('2027-01-31');
});

test('each role sees its own sales and its own commission', async () => {
  at('2027-01-31T10:00:00');
  const [seller, channel] = [await overviewOf('demo'), await overviewOf('vasco')];
  expect(channel.figures).toEqual({ netPremium: 1176, refunds: 0, policies: 2, commission: 117.6 });
  expect(channel.channels).toMatchObject([{ party: CHANNEL, statement: { state: 'open' } }]);
  expect(channel.products).toMatchObject([{ name: expect.stringMatching(/旅行/), policies: 2 }]);
  expect(seller.figures).toEqual({
    ...{ netPremium: 1176 + groupPremium, refunds: 0, policies: 3 },
    commission: groupPremium / 20,
  });
  expect(JSON.stringify(seller)).not.toMatch(/117\.6|payout/);
  expect(seller.channels.find(({ party }) => party === CHANNEL)).not.toHaveProperty('statement');
  const narrowed = await overviewOf('operator', { channelId: SANDBOX_CHANNEL.id });
  expect(narrowed.figures).toMatchObject({ netPremium: 1176, commission: 294, payout: 117.6 });

  await server.baodan('sellers', 'add', 'zhou');
  const { lines } = await server.baodan('logins', 'add', 'zhou', '--seller', 'zhou');
  const zhou = await logIn(server, 'zhou', lines.join(' ').split(': ')[1]);
  expect(await ok(zhou.ask(PATH, {}))).toMatchObject({
    ...{ channelChoices: [], channels: [], products: [] },
    ...{ figures: { netPremium: 0 }, funnel: { priced: 0 } },
  });
  expect((await zhou.ask(PATH, { channelId: SANDBOX_CHANNEL.id })).returnMsg).toContain('渠道');
});

test.each(['2027-13', '2027-02', '0001-01', "2027-01'"])(
  'the month %s is refused',
  async (month) => {
    expect((await ask('operator', PATH, { month })).returnMsg).toContain('2027-01');
  },
);

test('a closed statement waits until it is settled, and a policy once its end is near', async () => {
  at('2027-02-15T10:00:00');
  const statusOf = async () =>
    (await overviewOf('vasco', { month: '2027-01' })).channels[0].statement.state;
  const [{ count }] = await waitingOf('operator');
  expect(await waitingOf('vasco')).toEqual([{ kind: 'unsettled', count: 1, month: '2027-01' }]);
  expect(await statusOf()).toBe('closed');
  const transfer = { month: '2027-01', party: CHANNEL, reference: 'T-1' };
  await ok(ask('operator', '/api/office/settleStatement', transfer));
  expect([await waitingOf('vasco'), await statusOf()]).toEqual([[], 'settled']);
  expect(await waitingOf('operator')).toMatchObject([{ kind: 'unsettled', count: count - 1 }]);

  at('2027-12-15T10:00:00');
  expect(await waitingOf('demo')).toContainEqual({ kind: 'ending', count: 1 });
  expect(await waitingOf('vasco')).not.toContainEqual({ kind: 'ending', count: 1 });
});

test('the funnel counts a buyer once at each step, from pages and from a partner’s server', async () => {
  at('2026-11-20T10:00:00');
  const funnel = async () => Object.values((await overviewOf('vasco')).funnel);
  const visit = (step, more = {}, headers = {}) =>
    server.ask(
      '/api/visit/count',
      { step, productCode: TRIP.product, channelId: SANDBOX_CHANNEL.id, ...more },
      headers,
    );
  for (const step of ['priced', 'priced', 'priced', 'agreed']) await ok(visit(step));
  expect((await visit('paid')).status).toBe(400);
  expect((await visit('priced', { productCode: 'NONE' })).success).toBe(false);
  expect((await visit('priced', {}, { origin: 'https://other.example' })).success).toBe(false);
  const { policyId, token } = await saveOrder(server);
  await saveOrder(server, { policy: { policyId } }, token);
  expect(await funnel()).toEqual([3, 1, 1, 0]);
  expect(await waitingOf('vasco')).toEqual([{ kind: 'unpaid', count: 1 }]);

  const partner = partnerOf(server);
  await partner.orderBody({ insured: FAMILY.slice(0, 1), trip: { endDate: '2027-02-20' } });
  await partner.buy();
  expect(await funnel()).toEqual([4, 2, 2, 1]);
});

test('a quotation has given details only once it is placed', async () => {
  at('2026-10-20T10:00:00');
  const placed = async () => (await overviewOf('demo')).funnel.placed;
  const policy = { startDate: '2026-11-01', endDate: '2027-10-31' };
  const seller = await logIn(server);
  const order = await orderOf(server, seller, 'GROUP-ACCIDENT', { policy, insured: staff(3, 50) });
  const { policyId, token } = await place(server, order, '/api/salSimpleQuotation/saveQuotation');
  expect(await placed()).toBe(0);
  await place(server, { ...order, salPolicy: { ...order.salPolicy, policyId } }, undefined, token);
  expect(await placed()).toBe(1);
});

test('the workbook has what the screen has, as numbers', async () => {
  at('2027-02-15T10:00:00');
  const { headers } = await logIn(server, 'vasco');
  const reply = await fetch(`${server.url}/api/office/exportOverview`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ month: '2027-01' }),
  });
  const { Sheets } = read(await reply.arrayBuffer());
  const rowsOf = (name) => utils.sheet_to_json(Sheets[name], { header: 1 });
  expect(rowsOf('期间')[1]).toEqual(['2027-01-01 – 2027-01-31', 2, 1176, 0, 117.6]);
  expect(rowsOf('日期')[20]).toEqual(['2027-01-20', 2, 1176, 0, 117.6]);
  expect(rowsOf('转化').at(-1)).toEqual(['已支付', 2]);
});
