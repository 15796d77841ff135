import { eq, or, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { ledger } from '../ledger/tables';
import { policies } from '../policies/tables';
import { sandboxTrades } from '../sandbox/tables';
import { loadSandboxKeys, sandboxMerchant } from '../sandbox/wechat/keys';
import { describeTrade, notificationBody } from '../sandbox/wechat/notify-merchant';
import { signedHeaders } from '../sandbox/wechat/signatures';
import { buy, payAtCashier, saveOrder, startPayment, waitForPolicy } from '../testing/sale';
import { useServer } from '../testing/test-server';
import { wechatGateway } from './gateways/wechat';

const server = useServer();

const status = async (policyId) =>
  (await server.ask('/api/pay/selectYtPayStatus', { policyId })).returnCode;

const byPayUrl = (payUrl) => eq(sandboxTrades.transactionId, payUrl.split('/').at(-1));
const tradeAt = async (payUrl) =>
  (await server.context.db.select().from(sandboxTrades).where(byPayUrl(payUrl)))[0];

/** What came in for an order, and as a negative amount what went back. */
async function booked(policyId) {
  const account = `order:${policyId}`;
  const entries = await server.context.db
    .select()
    .from(ledger)
    .where(or(eq(ledger.toAccount, account), eq(ledger.fromAccount, account)))
    .orderBy(ledger.id);
  return entries.map(({ toAccount, amountFen }) =>
    toAccount === account ? amountFen : -amountFen,
  );
}

async function unpaidOrder() {
  const order = await saveOrder(server);
  return { ...order, ...(await startPayment(server, order.policyId)).content };
}

/** Sends what the gateway would on payment, unless told to get something wrong. */
async function notify(payUrl, { trade = {}, sign = signedHeaders } = {}) {
  const keys = await loadSandboxKeys(server.context.db);
  const paid = { ...(await tradeAt(payUrl)), state: 'SUCCESS', paidAt: server.now };
  const body = notificationBody(keys, { ...describeTrade(paid), ...trade });
  const headers = sign(keys, body);
  return (await fetch(paid.notifyUrl, { method: 'POST', headers, body })).status;
}

/** The payer got through just before the merchant closed the attempt, and word is still to come. */
const payUnnoticed = (payUrl) =>
  server.context.db
    .update(sandboxTrades)
    .set({ state: 'SUCCESS', paidAt: server.now })
    .where(byPayUrl(payUrl));

describe('paying', () => {
  test('goes through the gateway, and its notification marks the order paid', async () => {
    const { policyId, payUrl, kind, expiresAt } = await unpaidOrder();
    expect({ kind, expiresAt }).toEqual({ kind: 'qr', expiresAt: '2027-01-10T02:15:00.000Z' });
    expect(await (await fetch(payUrl)).text()).toContain('¥588.00');
    expect(await status(policyId)).toBe('1049');

    await payAtCashier(payUrl);
    await expect.poll(() => status(policyId)).toBe('00');
    expect(await booked(policyId)).toEqual([58_800]);
    expect((await startPayment(server, policyId)).returnCode).toBe('1004');
  });

  test('twice at once starts one attempt, and later a new one', async () => {
    const { policyId } = await saveOrder(server);
    const start = async () => (await startPayment(server, policyId)).content.payUrl;
    const [first, second] = await Promise.all([start(), start()]);
    expect(second).toBe(first);

    server.now = new Date('2027-01-10T02:16:00Z');
    expect((await payAtCashier(first)).status).toBe(409);
    expect(await start()).not.toBe(first);
  });

  test('is refused by a method that the product lacks, and after the start date', async () => {
    const { policyId } = await saveOrder(server);
    expect((await startPayment(server, policyId, '28')).returnCode).toBe('1001');
    server.now = new Date('2027-02-03T16:00:00Z');
    expect((await startPayment(server, policyId)).returnCode).toBe('1004');
  });

  test('is closed at the gateway when the order is edited', async () => {
    const { policyId, token, payUrl } = await unpaidOrder();
    await saveOrder(server, { policy: { policyId } }, token);
    await expect.poll(async () => (await tradeAt(payUrl)).state).toBe('CLOSED');
    expect((await payAtCashier(payUrl)).status).toBe(409);
  });
});

describe('a notification', () => {
  test('that is repeated books one payment and issues one policy', async () => {
    const { policyId, payUrl } = await unpaidOrder();
    expect(await Promise.all([notify(payUrl), notify(payUrl), notify(payUrl)])).toEqual([
      204, 204, 204,
    ]);
    await waitForPolicy(server, policyId);
    expect(await notify(payUrl)).toBe(204);
    expect(await booked(policyId)).toEqual([58_800]);
    expect(await server.context.db.$count(policies, eq(policies.orderId, policyId))).toBe(1);
  });

  test.each(
    Object.entries({
      unsigned: { sign: () => ({}) },
      'signed with another key': {
        sign: (keys, body) => signedHeaders({ platform: keys.merchant }, body),
      },
      'signed for another body': { sign: (keys) => signedHeaders(keys, '{}') },
      'signed long ago': { sign: (keys, body) => signedHeaders(keys, body, 1_700_000_000) },
      'for another merchant': { trade: { mchid: '1900000001' } },
      'for another amount': { trade: { amount: { total: 1 } } },
      'for an unknown payment': { trade: { out_trade_no: 'unknown' } },
    }),
  )('that is %s is refused', async (_, fault) => {
    const { policyId, payUrl } = await unpaidOrder();
    expect(await notify(payUrl, fault)).toBe(400);
    expect(await status(policyId)).toBe('1049');
    expect(await booked(policyId)).toEqual([]);
  });

  test('for an earlier revision is refunded, and the order stays unpaid', async () => {
    const { policyId, token, payUrl } = await unpaidOrder();
    await payUnnoticed(payUrl);
    await saveOrder(
      server,
      { policy: { policyId, planCode: 'platinum', totalPremium: 966 } },
      token,
    );
    expect(await notify(payUrl)).toBe(204);
    await expect.poll(() => booked(policyId)).toEqual([58_800, -58_800]);
    expect((await tradeAt(payUrl)).state).toBe('REFUND');
    expect(await status(policyId)).toBe('1049');
  });

  test('for an order that is already paid is refunded', async () => {
    const { policyId, payUrl } = await unpaidOrder();
    await payUnnoticed(payUrl);
    server.now = new Date('2027-01-10T02:16:00Z');
    await payAtCashier((await startPayment(server, policyId)).content.payUrl);
    await waitForPolicy(server, policyId);
    await notify(payUrl);
    await expect.poll(() => booked(policyId)).toEqual([58_800, 58_800, -58_800]);
  });
});

test('the gateway and the adapter each refuse a signature made with the wrong key', async () => {
  const keys = await loadSandboxKeys(server.context.db);
  const create = (wrong) =>
    wechatGateway({ ...sandboxMerchant(keys, server.context.settings), ...wrong }).create({
      id: 'key-test',
      amountFen: 1,
      description: 'test',
      expiresAt: server.now,
    });
  await expect(create({})).resolves.toContain('/sandbox/cashier/');
  await expect(create({ merchantPrivateKey: keys.platform.privateKey })).rejects.toThrow(
    'SIGN_ERROR',
  );
  await expect(create({ platformPublicKey: keys.merchant.publicKey })).rejects.toThrow(/Verify/);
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
