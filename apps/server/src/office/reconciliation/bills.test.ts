import { addDays } from '@baodan/validators';
import { eq, sql } from 'drizzle-orm';
import { unzipSync, zipSync } from 'fflate';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { refundOrders } from '../../money/payments/refund-payment';
import { bookTransfer } from '../../money/payments/refunds-by-transfer';
import { wechatBill as download } from '../../money/payments/gateways/wechat-bill';
import { payments, refunds } from '../../money/payments/tables';
import { wechatBill } from '../../testing/bills';
import { booked, statusOf, tradeAt } from '../../testing/books';
import { logIn, ok } from '../../testing/portal.js';
import { payAtCashier, unpaidOrder } from '../../testing/sale';
import { scratchFolder, useServer } from '../../testing/test-server';
import { post } from '../../testing/upload';
import { reconcileDueDay } from './daily';
import { bills } from './tables';

const server = useServer();
const METHODS = { wechat: '3', alipay: '28' };
const [DAY, NEXT] = ['2027-01-10', '2027-01-11'];

const at = (day, time) => (server.now = new Date(`${day}T${time}+08:00`));
const logins = new Map();

/** A login lapses as the clock is moved on, and making one is slow. */
function operator() {
  const time = Number(server.now);
  if (!logins.has(time)) logins.set(time, logIn(server, 'operator'));
  return logins.get(time);
}

const office = async (name, input = {}) =>
  (await operator()).ask(`/api/office/${name}`, input, { 'accept-language': 'en' });
const fetchBill = (gateway, day = DAY) => ok(office('fetchBill', { gateway, day }));
const differences = async (filter) => (await ok(office('queryDifferences', filter))).items;
const onDesk = async () =>
  (await ok((await operator()).ask('/api/operator/queryDesk', {}))).differencesWaiting;
const fileOf = async (gateway, day = DAY) =>
  (await fetch(`${server.url}/sandbox/bills/${gateway}/${day}`)).arrayBuffer();

async function upload(file, fields = {}) {
  const { headers } = await operator();
  return (
    await post(server, '/api/office/uploadBill', file, fields, {
      ...headers,
      'accept-language': 'en',
    })
  ).json();
}

/** A sale of 588 yuan. */
async function sell(gateway, how?) {
  const order = await unpaidOrder(server, undefined, METHODS[gateway]);
  await payAtCashier(order.payUrl, how);
  if (!how) await expect.poll(() => statusOf(server, order.policyId)).toMatch(/^(?:paid|issued)$/);
  return { ...order, paymentId: (await tradeAt(server, order.payUrl)).outTradeNo };
}

async function refund({ policyId }, status = 'refunded') {
  const { context } = server;
  await context.db.transaction((tx) => refundOrders(context, tx, [policyId], 'endorsed', 19_600));
  const read = async () =>
    (await context.db.select().from(refunds).where(eq(refunds.orderId, policyId)))[0];
  await expect.poll(async () => (await read()).status).toBe(status);
  return (await read()).id;
}

const changeRefund = (id, change) =>
  server.context.db.update(refunds).set(change).where(eq(refunds.id, id));
const changePayment = (id, change) =>
  server.context.db.update(payments).set(change).where(eq(payments.id, id));

/** Has two servers work until no day is due. */
async function runJob(gateway) {
  const { db } = server.context;
  const isDue = sql`gateway = ${gateway} and ask_at <= ${server.now.toISOString()}`;
  do await Promise.all([1, 2].map(() => reconcileDueDay(server.context, gateway)));
  while (await db.$count(bills, isDue));
}

afterEach(async () => {
  vi.restoreAllMocks();
  for (const table of ['bills', 'bill_lines', 'bill_differences', 'sandbox_trades'])
    await server.context.db.execute(sql.raw(`delete from ${table}`));
  await server.context.db.update(payments).set({ gateway: null });
});

describe.each(['wechat', 'alipay'])('with %s', (gateway) => {
  const key = { gateway, day: DAY };

  test('a day’s takings, refunds and fees are fetched, and its file reads the same however often it is uploaded', async () => {
    const order = await sell(gateway);
    const refundId = await refund(order);
    const lacking = async () =>
      (await ok(office('queryBills'))).totals.find((one) => one.gateway === gateway).daysLacking;
    expect(await lacking()).toEqual([DAY]);
    expect(await fetchBill(gateway)).toMatchObject({ isProvisional: true, openDifferences: 0 });
    at(NEXT, '10:00');
    const totals = { takings: 588, refunds: 196, fees: 2.35, net: 389.65, openDifferences: 0 };
    expect(await fetchBill(gateway)).toMatchObject({
      ...totals,
      isProvisional: false,
      source: 'fetched',
    });
    const file = await fileOf(gateway);
    expect(await lacking()).toEqual([]);
    const bytes = new Uint8Array(file);
    const table =
      gateway === 'alipay'
        ? Object.values(unzipSync(bytes)).sort((a, b) => b.length - a.length)[0]
        : bytes;
    const withCopy = zipSync({ 'a.csv': table, 'a (1).csv': table });
    for (const days of await Promise.all([ok(upload(file)), ok(upload(withCopy))]))
      expect(days).toMatchObject([{ ...key, ...totals, source: 'uploaded' }]);
    expect(await ok(office('queryBill', key))).toMatchObject({
      ours: { takings: 588, refunds: 196 },
      lines: {
        items: [
          { orderId: order.policyId, amount: 588, fee: 3.53 },
          { refundId, amount: 196, fee: -1.18 },
        ],
      },
    });
    expect((await ok(office('queryBills'))).totals).toContainEqual(
      expect.objectContaining({ gateway, net: 389.65 }),
    );
  });

  test('each planted difference lands on the desk, and closes when the bill is right again', async () => {
    const { policyId: orderId } = await sell(gateway);
    at(NEXT, '10:00');
    for (const [bill, found] of Object.entries({
      'lacks-a-line': { kind: 'only-ours', ours: 588, orderId },
      'extra-line': { kind: 'only-theirs', theirs: 88, paymentId: `COUNTER-${DAY}` },
      'other-amount': { kind: 'amount', theirs: 589, ours: 588, orderId },
      'repeats-a-line': { kind: 'repeated', theirs: 588, orderId },
    })) {
      await server.misbehave({ bill });
      await fetchBill(gateway);
      expect(await differences()).toMatchObject([{ ...key, ...found }]);
      expect(await onDesk()).toBe(1);
    }
    await server.misbehave({ bill: 'normal' });
    await fetchBill(gateway);
    expect((await differences(key)).map(({ state }) => state)).toEqual(Array(4).fill('mended'));
    expect(await onDesk()).toBe(0);
  });

  test('a payment that was missed is booked, once', async () => {
    const { policyId } = await sell(gateway, { notification: 'silent' });
    at(NEXT, '10:00');
    await Promise.all([fetchBill(gateway), fetchBill(gateway)]);
    expect(await booked(server, policyId)).toEqual([58_800]);
    expect(await differences(key)).toMatchObject([
      { kind: 'missed', state: 'mended', orderId: policyId },
    ]);
  });

  test('the job waits for a late bill, tells the desk, and catches up on the days that it missed', async () => {
    await sell(gateway);
    const asked = vi.spyOn(server.context.gateways[gateway], 'bill');
    await server.misbehave({ bill: 'late' });
    for (const [time, tries, open] of [
      ['09:59', 0, 0],
      ['10:00', 1, 0],
      ['10:10', 1, 0],
      ['14:00', 2, 1],
    ]) {
      at(NEXT, time);
      await runJob(gateway);
      expect([time, asked.mock.calls.length, await onDesk()]).toEqual([time, tries, open]);
    }
    await server.misbehave({ bill: 'normal' });
    asked.mockClear();
    at(addDays(DAY, 3), '15:00');
    await runJob(gateway);
    expect(asked.mock.calls.flat().sort()).toEqual([DAY, NEXT, '2027-01-12']);
    const { days } = await ok(office('queryBills'));
    expect(days.map(({ takings, source }) => [takings, source])).toEqual([
      [0, 'fetched'],
      [0, 'fetched'],
      [588, 'fetched'],
    ]);
    expect(await onDesk()).toBe(0);
    expect(await server.context.db.$count(bills, sql`ask_at is not null`)).toBe(0);
  });

  test('a bill that is cut short or refused is not had, and takes nothing from one that was', async () => {
    await sell(gateway);
    at(NEXT, '15:00');
    await server.misbehave({ bill: 'cut-short' });
    await fetchBill(gateway);
    expect(await differences()).toMatchObject([
      { kind: 'no-bill', trouble: expect.stringContaining('cut short') },
    ]);
    await server.misbehave({ bill: 'normal' });
    await fetchBill(gateway);
    await server.misbehave({ gateway: 'fails' });
    expect(await fetchBill(gateway)).toMatchObject({
      takings: 588,
      openDifferences: 0,
      trouble: expect.stringMatching(/SYSTEM_ERROR|unknow-error/),
    });
  });
});

test('a payment that the provider dates just after midnight waits for the next bill, and then agrees', async () => {
  at(NEXT, '00:00:01');
  const { paymentId } = await sell('wechat');
  await changePayment(paymentId, { paidAt: new Date(`${DAY}T23:59:59+08:00`) });
  at(NEXT, '15:00');
  await fetchBill('wechat');
  expect(await differences({ day: DAY })).toMatchObject([{ kind: 'only-ours', state: 'waiting' }]);
  expect(await onDesk()).toBe(0);
  at('2027-01-12', '10:00');
  await fetchBill('wechat', NEXT);
  expect([await differences({ day: DAY }), await onDesk()]).toEqual([[], 0]);
});

test('one near midnight does not wait for a bill that is not coming', async () => {
  at(DAY, '00:01');
  await sell('wechat');
  await server.misbehave({ bill: 'lacks-a-line' });
  at(NEXT, '10:00');
  await fetchBill('wechat');
  expect(await differences()).toMatchObject([{ kind: 'only-ours', ours: 588 }]);
});

test('the word that a day has no bill replaces a stray upload, but not a bill of our own trades', async () => {
  await ok(upload(wechatBill('2027-01-08')));
  expect(await fetchBill('wechat', '2027-01-08')).toMatchObject({ takings: 0, openDifferences: 0 });
  await sell('alipay');
  at(NEXT, '15:00');
  await fetchBill('alipay');
  await server.misbehave({ bill: 'late' });
  expect(await fetchBill('alipay')).toMatchObject({ takings: 588, openDifferences: 0 });
});

test('a bill that was taken before its day was over is fetched again, whatever is open in it', async () => {
  await sell('wechat');
  await server.misbehave({ bill: 'other-amount' });
  await fetchBill('wechat');
  await server.misbehave({ bill: 'normal' });
  at('2027-01-12', '15:00');
  await runJob('wechat');
  expect(await differences({ day: DAY })).toMatchObject([{ kind: 'amount', state: 'mended' }]);
});

test('a refund that we book a day after the provider made it agrees, whichever bill comes first', async () => {
  const id = await refund(await sell('wechat'));
  await changeRefund(id, { status: 'pending', refundedAt: null });
  await fetchBill('wechat');
  expect(await differences({ day: DAY })).toMatchObject([{ refundId: id, state: 'waiting' }]);
  await changeRefund(id, { status: 'refunded', refundedAt: at(NEXT, '12:00') });
  at('2027-01-12', '15:00');
  for (const day of [NEXT, DAY]) expect((await fetchBill('wechat', day)).openDifferences).toBe(0);
  expect([await differences({ day: DAY }), await differences({ day: NEXT })]).toEqual([[], []]);
});

test('a refund by transfer belongs in no bill, and is a difference if the provider made it too', async () => {
  const order = await sell('wechat');
  await server.misbehave({ gateway: 'refuses-refunds' });
  const id = await refund(order, 'awaiting-transfer');
  await bookTransfer(server.context, id, 'BANK-1');
  expect(await fetchBill('wechat')).toMatchObject({ refunds: 0, openDifferences: 0 });
  await server.misbehave({ gateway: 'normal' });
  const inConsole = { paymentId: order.paymentId, paidFen: 58_800, amountFen: 19_600 };
  for (const number of [id, 'CONSOLE-1'])
    await server.context.gateways.wechat.refund({ ...inConsole, id: number });
  await fetchBill('wechat');
  expect(
    (await differences()).map(({ kind, refundId, orderId }) => [kind, refundId, orderId]).sort(),
  ).toEqual([
    ['only-theirs', 'CONSOLE-1', order.policyId],
    ['transferred', id, order.policyId],
  ]);
});

test('a file’s word alone books no payment', async () => {
  const { policyId, payUrl } = await unpaidOrder(server);
  const file = wechatBill().replaceAll(/5f0c\w+/g, (await tradeAt(server, payUrl)).outTradeNo);
  await ok(upload(file));
  expect(await booked(server, policyId)).toEqual([]);
  expect(await differences()).toMatchObject(
    Array(2).fill({ kind: 'only-theirs', orderId: policyId }),
  );
});

test('a difference that was dealt with keeps its note through another upload, until its amount changes', async () => {
  await ok(upload(wechatBill()));
  const [{ differenceId }] = await differences();
  const close = (note) => office('closeDifference', { differenceId, note });
  expect((await close(' ')).returnMsg).toBe('Say how it was dealt with.');
  await ok(close('柜台收款'));
  expect((await close('again')).success).toBe(false);
  await ok(upload(wechatBill()));
  expect((await differences({ day: DAY }))[1]).toMatchObject({
    state: 'dealt-with',
    note: '柜台收款',
    closedBy: 'operator',
  });
  expect((await ok(office('queryBills'))).days).toMatchObject([
    { openDifferences: 1, quietDifferences: 1 },
  ]);
  await ok(upload(wechatBill().replaceAll('588.00', '688.00')));
  expect(await onDesk()).toBe(2);
});

test.each([
  ['merchant 1900000001, and ours is 1900000000', wechatBill(DAY, '1900000001'), {}],
  ['of 2027-01-10, not of 2027-01-09', wechatBill(), { day: '2027-01-09' }],
  ['WeChat Pay, not of Alipay', wechatBill(), { gateway: 'alipay' }],
  ['2027-01-11 is not over', wechatBill() + wechatBill(NEXT), {}],
])('a file is refused whole, saying: %s', async (reason, file, fields) => {
  expect((await upload(file, fields)).returnMsg).toContain(reason);
  expect(await server.context.db.$count(bills)).toBe(0);
});

test('a download that does not match its signed hash is refused', async () => {
  const client = {
    get: async () => ({ download_url: '', hash_value: '0'.repeat(40) }),
    download: async () => gzipSync(wechatBill()),
  };
  await expect(download(client, DAY)).rejects.toThrow('HASH_MISMATCH');
});

test('the commands import several days, list and close differences, and leave what reconcile prints', async () => {
  const file = join(await scratchFolder(), 'two days.csv');
  await writeFile(
    file,
    wechatBill('2027-01-08') + wechatBill('2027-01-09').replaceAll('5f0c', '6a1d'),
  );
  const { lines, errors } = await server.baodan('bills', 'import', file);
  expect(lines).toEqual(
    ['09', '08'].map(
      (day) =>
        `2027-01-${day} wechat: takings ¥588.00 (1), refunds ¥196.00 (1), fees ¥2.32, net ¥389.68, open differences 2.`,
    ),
  );
  expect((await server.baodan('bills', 'differences')).lines.sort()).toEqual(errors.sort());
  await server.baodan('bills', 'close', errors[0].split(' ')[0], '--note', 'The counter’s');
  expect(await server.baodan('reconcile')).toMatchObject({
    lines: [expect.stringMatching(/^Asked about 0 payments/)],
    notes: [expect.stringContaining('bills: 3.')],
  });
  await sell('alipay');
  at(NEXT, '15:00');
  expect((await server.baodan('reconcile', '--days', '1', '--bills')).lines).toContain(
    `${DAY} alipay: takings ¥588.00 (1), refunds ¥0.00 (0), fees ¥3.53, net ¥584.47, open differences 0.`,
  );
});
