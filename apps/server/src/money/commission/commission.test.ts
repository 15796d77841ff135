import { read, utils } from '@e965/xlsx';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { booked } from '../../testing/books';
import { partnerOf } from '../../testing/partner';
import { logIn, ok, orderOf, policyOf, staff } from '../../testing/portal.js';
import {
  buy,
  FAMILY,
  payAtCashier,
  problemsOf,
  startPayment,
  unpaidOrder,
  waitForPolicy,
} from '../../testing/sale';
import { useServer } from '../../testing/test-server';
import { amountIn } from '../ledger/amount-in';
import { ratesOf, readRates, toPercent } from './rates';
import { statementLines } from './tables';

const server = useServer();
const partner = partnerOf(server);
const VASCO = 'channel:39726';
const STAFFED = '874084';
const WEEK = { trip: { startDate: '2027-06-03', endDate: '2027-06-09' }, insured: [FAMILY[0]] };

/** Logs in anew, since the clock moves by months. */
const as = async (loginName, call, body = {}) =>
  (await logIn(server, loginName)).ask(`/api/office/${call}`, body);
const operator = (call, body?) => ok(as('operator', call, body));
const month = async (name = '2027-01') => (await partner.get(`/statements/${name}`)).body;
const linesOf = async ({ id }, name?) =>
  (await month(name)).lines
    .filter(({ orderId }) => orderId === id)
    .map(({ kind, premium, commission }) => [kind, premium, commission]);
const insurers = async (name = '2027-01') =>
  (await operator('queryStatements', { month: name })).statements.filter(({ party }) =>
    party.startsWith('insurer:'),
  );
const cancel = ({ id }) => partner.post(`/orders/${id}/cancel`, {});

beforeAll(async () => {
  await operator('setRate', { earner: 'broker', productCode: 'TRAVEL-VISA', percent: 20 });
  await operator('setRate', {
    earner: 'broker',
    productCode: 'TRAVEL-VISA',
    planCode: 'emerald',
    percent: 33.33,
  });
});

test('a sale keeps its rates through changes and refunds, and commission never moves the balance', async () => {
  const balance = await partner.balance();
  const order = await partner.buy({ ...WEEK, reference: '=BK-1' });
  expect(await partner.balance()).toBe(balance - 130);
  expect((await insurers())[0]).toMatchObject({ premium: 130, commission: 43.33, owed: 86.67 });

  await operator('setRate', {
    earner: VASCO,
    productCode: 'TRAVEL-VISA',
    lastDay: '2027-01-10',
    percent: 12.5,
  });
  await partner.post(`/orders/${order.id}/changes`, { endDate: '2027-06-11' });
  await cancel(order);
  expect(await linesOf(order)).toEqual([
    ['sale', 130, 13],
    ['change', 40, 4],
    ['refund', -40, -4],
    ['refund', -130, -13],
  ]);
  expect(await month()).toMatchObject({ state: 'open', premium: 170, refunds: 170, commission: 0 });
  expect((await month()).lines[1]).toMatchObject({
    reference: '=BK-1',
    policyNo: order.policies[0].policyNo,
  });
  expect(await amountIn(server.context.db, 'commission')).toBe(0);
});

test('a rate holds through its last day in China', async () => {
  server.now = new Date('2027-01-10T15:59:59Z');
  expect(await linesOf(await partner.buy(WEEK))).toEqual([['sale', 130, 16.25]]);
  server.now = new Date('2027-01-10T16:00:00Z');
  expect(await linesOf(await partner.buy(WEEK))).toEqual([['sale', 130, 13]]);
});

test('a rate for days gone by leaves today’s as it is', async () => {
  await operator('setRate', { earner: 'seller:demo', percent: 9 });
  await operator('setRate', { earner: 'seller:demo', lastDay: '2026-09-30', percent: 8 });
  const set = await readRates(server.context.db);
  const sale = { sellerId: 'demo', channelId: null, cover: {} };
  const on = async (day) =>
    toPercent((await ratesOf(server.context.db, set, sale, new Date(day))).earnerRate);
  expect([await on('2026-09-30'), await on('2026-10-01')]).toEqual([8, 9]);
});

test('a second payment, which goes back, is on no statement', async () => {
  const { policyId, payUrl } = await unpaidOrder(server);
  const other = (await startPayment(server, policyId, '28')).content;
  await payAtCashier(payUrl, { notification: 'silent' });
  await payAtCashier(other.payUrl);
  await waitForPolicy(server, policyId);
  await server.baodan('reconcile');
  await expect.poll(async () => (await booked(server, policyId)).length).toBe(3);
  expect(await linesOf({ id: policyId })).toEqual([['sale', 588, 73.5]]);
});

test('a seller sees its own statement, with the staff number, and nobody another’s', async () => {
  const seller = await logIn(server);
  await policyOf(server, await orderOf(server, seller, 'GROUP-ACCIDENT'));
  await buy(server, { policy: { channelId: STAFFED, staffNo: 'v1001' } });
  const lines = await operator('queryStatementLines', {
    month: '2027-01',
    party: `channel:${STAFFED}`,
  });
  expect(lines.items).toMatchObject([{ staffNo: 'V1001', percent: null, commission: 0 }]);

  const [{ party: insurer }] = await insurers();
  for (const [login, own, other] of [
    ['demo', 'seller:demo', VASCO],
    ['vasco', VASCO, 'seller:demo'],
  ]) {
    expect((await ok(as(login, 'queryStatements'))).statements).toMatchObject([{ party: own }]);
    const { rates } = await ok(as(login, 'queryRates', { earner: 'broker' }));
    expect(rates.filter(({ earner }) => earner !== own)).toEqual([]);
    for (const party of [other, insurer])
      for (const call of ['queryStatementLines', 'exportStatement'])
        expect((await as(login, call, { month: '2027-01', party })).returnCode).toBe('1003');
  }
});

test('an order with tiers takes each plan’s rate on that plan’s premium', async () => {
  const { plans } = (await operator('queryRates')).products.find(({ code }) => code === 'GYTX');
  const tiers = plans.slice(0, 2).map(({ code }) => ({ name: code, planCode: code, options: [] }));
  for (const [at, { planCode }] of tiers.entries())
    await operator('setRate', {
      earner: 'broker',
      productCode: 'GYTX',
      planCode,
      percent: [7, 19][at],
    });
  const insured = staff(5, 40, { occupationCode: undefined }).map((one, at) => ({
    ...one,
    tier: tiers[at % 2].name,
  }));
  const seller = await logIn(server);
  const { policyId } = await policyOf(
    server,
    await orderOf(server, seller, 'GYTX', { policy: { tiers }, insured }),
  );
  const { lines } = await ok(seller.ask(`/api/medilinkGroup/query/${policyId}`, {}));
  const [line] = await server.context.db
    .select()
    .from(statementLines)
    .where(eq(statementLines.saleId, policyId));
  expect(line.brokerFen).toBe(
    lines.reduce((fen, { tier, premium }) => fen + premium * (tier === tiers[0].name ? 7 : 19), 0),
  );
});

test('a rate that cannot be right is refused by its field', async () => {
  const refusals = async (terms) =>
    Object.keys(
      problemsOf(await as('operator', 'setRate', { earner: 'broker', percent: 5, ...terms })),
    );
  for (const percent of [undefined, -1, 100.01, 1.234])
    expect(await refusals({ percent })).toEqual(['percent']);
  expect(await refusals({ productCode: 'NONE', firstDay: '2027-02-30' })).toEqual([
    'productCode',
    'firstDay',
  ]);
  expect(await refusals({ firstDay: '2027-02-02', lastDay: '2027-02-01' })).toEqual(['lastDay']);
  expect(
    await refusals({ earner: VASCO, productCode: 'TRAVEL-VISA', planCode: 'emerald' }),
  ).toEqual(['planCode']);
  expect((await as('operator', 'setRate', { earner: 'channel:none', percent: 5 })).returnCode).toBe(
    '1003',
  );
  expect(await partner.get('/statements/2027-13')).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining('YYYY-MM') },
  });
});

test('a closed month stays as it is, is settled once, and later refunds and rates fall in the next', async () => {
  server.now = new Date('2027-01-31T15:59:59Z');
  const order = await partner.buy(WEEK);
  const settle = (more) =>
    as('operator', 'settleStatement', { month: '2027-01', party: VASCO, ...more });
  expect((await settle({ reference: 'T-1' })).returnMsg).toContain('尚未结束');

  server.now = new Date('2027-01-31T16:05:00Z');
  const january = await month();
  expect(january.state).toBe('closed');
  await cancel(order);
  expect(await month('2027-02')).toMatchObject({
    premium: 0,
    refunds: 130,
    commission: -13,
    owed: -13,
  });

  const earner = `channel:${STAFFED}`;
  const unrated = async () =>
    (await operator('queryStatements', { month: '2027-01' })).statements.find(
      ({ party }) => party === earner,
    ).unrated;
  expect(await unrated()).toBe(1);
  await operator('setRate', { earner, firstDay: '2027-01-11', percent: 5 });
  expect(await operator('queryEarlierSales', { earner })).toMatchObject({ sales: 0, unrated: 1 });
  await operator('setRate', { earner, percent: 7 });
  expect(await operator('queryEarlierSales', { earner })).toEqual({
    sales: 1,
    premium: 588,
    commission: 41.16,
    unrated: 0,
  });
  await Promise.all([1, 2].map(() => operator('applyRates', { earner })));
  const applied = await operator('queryStatementLines', { month: '2027-02', party: earner });
  expect(applied.items).toMatchObject([{ kind: 'rates', premium: 0, commission: 41.16 }]);

  expect(await unrated()).toBe(0);
  const [{ party }] = await insurers('2027-02');
  const ofInsurer = await operator('queryStatementLines', { month: '2027-02', party });
  expect(ofInsurer.items.map(({ kind }) => kind)).toEqual(['refund']);

  // This server's clock is behind.
  server.now = new Date('2027-01-31T15:59:58Z');
  expect(await linesOf(await partner.buy(WEEK), '2027-02')).toEqual([['sale', 130, 13]]);
  server.now = new Date('2027-02-01T02:00:00Z');
  expect(await month()).toEqual(january);

  const replies = await Promise.all(['T-1', 'T-1'].map((reference) => settle({ reference })));
  expect(replies.map(({ success }) => success)).toEqual([true, true]);
  expect((await settle({ reference: 'T-2' })).returnMsg).toContain('另一个流水号');
  await ok(settle({ reference: ' Ｔ-2 ', replaces: 'T-1' }));
  expect(await month()).toEqual({ ...january, state: 'settled', transferReference: 'T-2' });
  expect(await amountIn(server.context.db, VASCO)).toBe(0);
  expect((await partner.get('/statements')).body.statements).toMatchObject([
    { month: '2027-02', state: 'open' },
    { month: '2027-01', state: 'settled', owed: january.owed },
  ]);
  expect((await operator('queryStatements')).unsettledMonth).toBe('2027-01');
  await expect(server.context.db.delete(statementLines)).rejects.toThrow();
});

test('the workbook has the totals and every line, with text as text', async () => {
  const response = await fetch(`${server.url}/api/office/exportStatement`, {
    method: 'POST',
    headers: {
      ...(await logIn(server, 'vasco')).headers,
      'content-type': 'application/json',
      'accept-language': 'en',
    },
    body: JSON.stringify({ month: '2027-01', party: VASCO }),
  });
  const { Statement, Lines } = read(await response.arrayBuffer()).Sheets;
  const { premium, refunds, commission, lines } = await month();
  expect(Object.fromEntries(utils.sheet_to_json(Statement, { header: 1 }))).toMatchObject({
    Premium: premium,
    Refunds: refunds,
    Commission: commission,
  });
  const rows = utils.sheet_to_json(Lines);
  expect(rows.map((row) => row.Commission)).toEqual(lines.map((line) => line.commission));
  expect(rows[0]['Partner’s reference']).toBe('=BK-1');
});

test('a link shows an insurer its own statement and no other, for sixty days', async () => {
  const [{ party, name, owed }] = await insurers();
  const url = await operator('shareStatement', { month: '2027-01', party });
  const page = await (await fetch(url)).text();
  for (const shown of [name, owed.toLocaleString('en'), '43.33', '=BK-1'])
    expect(page).toContain(shown);
  expect(page).not.toContain('16.25');
  expect(read(await (await fetch(`${url}&download=1`)).arrayBuffer()).SheetNames).toContain('明细');
  for (const other of [url.replace(party, VASCO), url.replace('2027-01', '2027-02')])
    expect((await fetch(other)).status).toBe(403);
  server.now = new Date('2027-03-11T02:00:01Z');
  expect((await fetch(url)).status).toBe(403);
});

test('a month’s statements export as one sheet', async () => {
  const response = await fetch(`${server.url}/api/office/exportStatements`, {
    method: 'POST',
    headers: { ...(await logIn(server, 'operator')).headers, 'content-type': 'application/json' },
    body: JSON.stringify({ month: '2027-01' }),
  });
  const rows = utils.sheet_to_json(read(await response.arrayBuffer()).Sheets.月结单);
  const { statements } = await operator('queryStatements', { month: '2027-01' });
  expect(rows.map((row) => [row.名称, row.佣金])).toEqual(
    statements.map((one) => [one.name, one.commission]),
  );
});
