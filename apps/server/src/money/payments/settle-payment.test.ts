import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { policies } from '../../sales/cover/tables';
import { booked, statusOf, tradeAt } from '../../testing/books';
import {
  buy,
  familyOrder,
  SAVE,
  payAtCashier,
  saveOrder,
  startPayment,
  unpaidOrder,
  waitForPolicy,
} from '../../testing/sale';
import { useServer } from '../../testing/test-server';

const server = useServer();

const SILENTLY = { notification: 'silent' };
const status = async (policyId) =>
  (await server.ask('/api/pay/selectYtPayStatus', { policyId })).returnCode;
const sweepAt = (moment) => {
  server.now = new Date(moment);
  return server.sweep();
};

describe.each([
  ['WeChat Pay', '3'],
  ['Alipay', '28'],
])('by %s', (_, method) => {
  test('a payment goes through the gateway, and repeated notifications buy one policy', async () => {
    const { policyId, payUrl, kind, expiresAt } = await unpaidOrder(server, {}, method);
    expect({ kind, expiresAt }).toEqual({ kind: 'qr', expiresAt: '2027-01-10T02:15:00.000Z' });
    expect(await (await fetch(payUrl)).text()).toContain('¥588.00');
    expect(await status(policyId)).toBe('1049');

    await payAtCashier(payUrl, { notification: 'repeats' });
    await waitForPolicy(server, policyId);
    expect(await status(policyId)).toBe('00');
    expect(await booked(server, policyId)).toEqual([58_800]);
    expect(await server.context.db.$count(policies, eq(policies.orderId, policyId))).toBe(1);
    expect((await startPayment(server, policyId)).returnCode).toBe('1004');
  });

  test('a lost notification is made up for by asking the gateway', async () => {
    const { policyId, payUrl } = await unpaidOrder(server, {}, method);
    await payAtCashier(payUrl, SILENTLY);
    expect(await status(policyId)).toBe('1049');
    await sweepAt('2027-01-10T02:00:06Z');
    expect(await status(policyId)).toBe('00');
  });

  test('editing the order closes the payment at the gateway', async () => {
    const { policyId, token, payUrl } = await unpaidOrder(server, {}, method);
    await saveOrder(server, { policy: { policyId } }, token);
    await expect.poll(async () => (await tradeAt(server, payUrl)).state).toBe('CLOSED');
    expect((await payAtCashier(payUrl)).status).toBe(409);
  });

  test('a payment for an earlier revision is refunded, and the order stays unpaid', async () => {
    const { policyId, token, payUrl } = await unpaidOrder(server, {}, method);
    await payAtCashier(payUrl, SILENTLY);
    await server.misbehave({ gateway: 'fails' });
    await saveOrder(
      server,
      {
        policy: { policyId, planCode: 'platinum', totalPremium: 966 },
        holder: { email: `${method}@example.com` },
      },
      token,
    );
    await server.misbehave({ gateway: 'normal' });
    await expect.poll(() => booked(server, policyId)).toEqual([58_800, -58_800]);
    expect((await tradeAt(server, payUrl)).state).toBe('REFUND');
    expect(await status(policyId)).toBe('1049');
    await expect
      .poll(() => server.outbox(`${method}@example.com`))
      .toEqual([expect.stringContaining('It bought no cover')]);
  });
});

test('an order that was paid unnoticed cannot be edited', async () => {
  const { policyId, token, payUrl } = await unpaidOrder(server);
  await payAtCashier(payUrl, SILENTLY);
  const reply = await server.ask(SAVE, await familyOrder(server, { policy: { policyId } }), token);
  expect(reply.returnCode).toBe('1004');
  await waitForPolicy(server, policyId);
});

test('starting to pay another way leaves the first code good', async () => {
  const { policyId, payUrl } = await unpaidOrder(server);
  const other = (await startPayment(server, policyId, '28')).content.payUrl;
  await payAtCashier(payUrl);
  await expect.poll(async () => (await tradeAt(server, other)).state).toBe('CLOSED');
  expect(await booked(server, policyId)).toEqual([58_800]);
});

test('paying twice at once starts one attempt, and later a new one', async () => {
  const { policyId } = await saveOrder(server);
  const start = async () => (await startPayment(server, policyId)).content.payUrl;
  const [first, second] = await Promise.all([start(), start()]);
  expect(second).toBe(first);

  server.now = new Date('2027-01-10T02:16:00Z');
  expect((await payAtCashier(first)).status).toBe(409);
  expect(await start()).not.toBe(first);
});

test('paying is refused by a method that the product lacks, and after the start date', async () => {
  const { policyId } = await saveOrder(server);
  expect((await startPayment(server, policyId, '999')).returnCode).toBe('1001');
  server.now = new Date('2027-02-03T16:00:00Z');
  expect((await startPayment(server, policyId)).returnCode).toBe('1004');
});

test('word of a payment is not believed, but has the gateway asked', async () => {
  const { policyId, payUrl } = await unpaidOrder(server);
  const tell = async () => (await server.ask('/api/taikang/payNotice', { policyId })).returnCode;
  expect(await tell()).toBe('1049');
  await payAtCashier(payUrl, SILENTLY);
  expect(await tell()).toBe('00');
});

test('an order paid twice gets one policy and one refund', async () => {
  const { policyId, payUrl } = await unpaidOrder(server);
  await payAtCashier(payUrl, SILENTLY);
  await server.ask('/api/policy/balancePayPolicy', {
    policyId,
    account: 'demo',
    password: 'demo-password',
  });
  await waitForPolicy(server, policyId);
  await expect.poll(() => booked(server, policyId)).toEqual([58_800, 58_800, -58_800]);
  expect((await tradeAt(server, payUrl)).state).toBe('REFUND');
});

test('a failing gateway is said to be so, and the next try works', async () => {
  const { policyId } = await saveOrder(server);
  await server.misbehave({ gateway: 'fails' });
  expect((await startPayment(server, policyId)).returnMsg).toContain('您未被扣款');
  await server.misbehave({ gateway: 'normal' });
  await payAtCashier((await startPayment(server, policyId)).content.payUrl);
  await waitForPolicy(server, policyId);
});

test('a refund that the gateway refuses waits in sight, until a transfer settles it once', async () => {
  await server.misbehave({ gateway: 'refuses-refunds', insurer: 'declines-late' });
  const { policyId, payUrl } = await unpaidOrder(server);
  await payAtCashier(payUrl);
  const waiting = async () => (await server.baodan('refunds', 'list')).lines[0];
  await expect
    .poll(waiting)
    .toContain(`¥588.00 for order ${policyId} waits for a bank transfer to 林晓棠, 13800000000`);
  expect(await booked(server, policyId)).toEqual([58_800]);

  const [id] = (await waiting()).split(' ');
  expect((await server.baodan('refunds', 'list')).notes).toEqual([
    expect.stringMatching(`^${id} is for order no. \\d{8}, which has no policy`),
  ]);
  const settle = () => server.baodan('refunds', 'settle', id, '--reference', 'BANK-1');
  expect((await settle()).errors).toEqual([]);
  expect((await settle()).errors).toHaveLength(1);
  expect(await booked(server, policyId)).toEqual([58_800, -58_800]);
});

test('reconciling books a missed payment, and names an account that is wrong', async () => {
  const { policyId, payUrl } = await unpaidOrder(server);
  await payAtCashier(payUrl, SILENTLY);
  const first = await server.baodan('reconcile', '--days', '9999');
  expect(first).toMatchObject({
    errors: [],
    lines: [expect.stringContaining('had been missed'), expect.any(String)],
  });
  await waitForPolicy(server, policyId);

  await server.context.db.execute(sql`update orders set total_fen = 1 where id = ${policyId}`);
  expect((await server.baodan('reconcile')).errors).toEqual([
    `order:${policyId} holds ¥588.00, and should hold ¥0.01.`,
  ]);
});

test('an unpaid order closes when its start date ends, unless it turns out to be paid', async () => {
  const trip = { policy: { startDate: '2027-01-10', endDate: '2027-01-21' } };
  const [unpaid, paid] = [await unpaidOrder(server, trip), await unpaidOrder(server, trip)];
  await payAtCashier(paid.payUrl, SILENTLY);
  await sweepAt('2027-01-10T16:00:00Z');
  expect(await statusOf(server, unpaid.policyId)).toBe('closed');
  expect((await server.ask('/api/pay/selectYtPayStatus', unpaid)).content).toEqual({
    status: 'closed',
  });
  await waitForPolicy(server, paid.policyId);
});

test.each(['update ledger set amount_fen = 1', 'delete from ledger', 'truncate ledger'])(
  'the database refuses to %s',
  async (statement) => {
    await buy(server);
    await expect(server.context.db.execute(sql.raw(statement))).rejects.toMatchObject({
      cause: { message: 'ledger is append-only' },
    });
  },
);
