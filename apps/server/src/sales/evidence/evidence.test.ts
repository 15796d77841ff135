import { and, eq, inArray, sql } from 'drizzle-orm';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { evidenceCommands } from '../../office/commands/evidence';
import { files } from '../../platform/files/tables';
import { sha256 } from '../../platform/secrets/sha256';
import { readRetention } from '../../platform/settings/retention';
import { logIn, orderOf, place, staff } from '../../testing/portal.js';
import { buy, familyOrder, problemsOf, SAVE, saveOrder, unpaidOrder } from '../../testing/sale';
import { editedProducts, scratchFolder, useServer } from '../../testing/test-server';
import { post } from '../../testing/upload';
import { orderFiles } from '../gates/tables';
import { orderInsured, orders } from '../orders/tables';
import { hashAfter } from './chain';
import { trailEntries, trails } from './tables';

const server = useServer({ BAODAN_KEEP_DRAFT_DAYS: '7' });

const DRAFT = '/api/salSimpleQuotation/saveQuotation';
const ENGLISH = { 'accept-language': 'en' };
/** The browser's clock is years out. */
const SENT_AT = Date.parse('2020-01-01T00:00:00Z');

const event = (id, happening, secondsAgo = 0) => ({
  ...{ id, at: SENT_AT - secondsAgo * 1000, language: 'zh-cn', release: '9.9.9' },
  ...happening,
});

const record = ({ policyId, token }, events, page = {}) =>
  server.ask(
    '/api_record/recordScreen/savePageSuc',
    { policyId, browserType: 'Sample/1', saveTime: SENT_AT, url: '', events, ...page },
    token,
  );

let seller;
const asSeller = async () => (seller ??= await logIn(server));

const timelineOf = async ({ policyId }) =>
  (await (await asSeller()).ask('/api/evidence/queryTrail', { policyId }, ENGLISH)).content;

async function exportOf({ policyId }) {
  const reply = await fetch(`${server.url}/api/evidence/exportTrail?policyId=${policyId}`, {
    method: 'POST',
    headers: { ...(await asSeller()).headers, ...ENGLISH },
  });
  return reply.text();
}

async function inFile(text) {
  const file = join(await scratchFolder(), 'trail.html');
  await writeFile(file, text);
  return file;
}

const termsId = async () => (await familyOrder(server)).salPolicy.agreedMaterialIds[0];

describe('a trail', () => {
  test('of an order placed over the API has the server’s own account', async () => {
    const order = await buy(server);
    const { entries, isIntact } = await timelineOf(order);
    expect(isIntact).toBe(true);
    expect(entries.map(({ text }) => text)).toEqual([
      'Order saved: Emerald ¥588.00',
      'Paid ¥588.00',
      `Policy issued: ${order.policyNo}`,
    ]);
    expect(entries[0].detail).toMatch(
      new RegExp(`agreed to: Policy terms.*no consent to use ID data · release ${version}$`),
    );
  });

  test('takes each event once, by the server’s clock, and nothing else that comes with it', async () => {
    const order = await saveOrder(server);
    const materialId = await termsId();
    const events = [
      event('a', { kind: 'entered' }, 60),
      event('b', { kind: 'changed', fields: ['insured[1].idNumber'], password: 'hunter2' }, 30),
      event('c', { kind: 'agreed', materialId }, 2),
      event('d', { kind: 'submitted' }, 1),
    ];
    const url = 'https://ann:hunter2@broker.example/insure/index?sign=hunter2#order=hunter2';
    // The report takes three seconds to arrive.
    server.now = new Date(server.now.getTime() + 3_000);
    await Promise.all([record(order, events, { url }), record(order, events, { url })]);

    const { entries, isIntact } = await timelineOf(order);
    expect(isIntact).toBe(true);
    expect(entries.map(({ at, text }) => `${at.slice(11, 19)} ${text}`)).toEqual([
      '01:59:01 Page: https://broker.example/insure/index',
      '01:59:01 Was shown the checkout in Chinese',
      '01:59:31 Changed insured 2 ID number',
      '01:59:59 Agreed to “Policy terms”',
      '02:00:00 Submitted the order',
      '02:00:00 Order saved: Emerald ¥588.00',
    ]);
    expect([entries[1].detail, entries[3].detail]).toEqual([
      'release 9.9.9',
      `version ${materialId} · Chinese`,
    ]);
    expect(await exportOf(order)).not.toContain('hunter2');
  });

  test.each([
    ['a value for a field', [event('a', { kind: 'changed', fields: ['holder.name=Lin'] })]],
    ['a fact of the server’s', [event('a', { kind: 'paid', totalFen: 1 })]],
    ['an impossible time', [event('a', { kind: 'entered', at: 1e20 })]],
    ['nothing for an event', [null]],
    [
      'too many at once',
      Array.from({ length: 201 }, (_, at) => event(`${at}`, { kind: 'entered' })),
    ],
  ])('refuses %s', async (_, events) => {
    expect((await record({ policyId: 'any', token: {} }, events)).status).toBe(400);
  });

  test('has a limit, past which the sale still goes on', async () => {
    const order = await saveOrder(server);
    const row = (at) => ({ orderId: order.policyId, position: at + 100, body: '{}', hash: '' });
    await server.context.db
      .insert(trailEntries)
      .values(Array.from({ length: 4_998 }, (_, at) => row(at)));
    expect((await record(order, [])).success).toBe(true);
    expect((await record(order, [event('a', { kind: 'entered' })])).returnMsg).toContain('5000');
    await saveOrder(server, { policy: { policyId: order.policyId } }, order.token);
    await server.context.db.delete(trails).where(eq(trails.orderId, order.policyId));
  });

  test('is written with the order’s token, and read by its own staff', async () => {
    const [order, other] = [await saveOrder(server), await saveOrder(server)];
    expect((await record({ ...order, token: other.token }, [])).returnCode).toBe('1003');
    await server.baodan('sellers', 'add', 'rival');
    const { lines } = await server.baodan('logins', 'add', 'rival', '--seller', 'rival');
    const rival = await logIn(server, 'rival', lines[0].split(' ').at(-1));
    for (const path of ['/api/evidence/queryTrail', '/api/evidence/exportTrail']) {
      expect((await server.ask(path, { policyId: order.policyId }, order.token)).status).toBe(401);
      expect((await rival.ask(path, { policyId: order.policyId })).returnCode).toBe('1003');
    }
  });

  test('keeps the words of a risk notice as they were acknowledged', async () => {
    const insured = staff(3, 20, { biddingDocumentid: '1' });
    const body = await orderOf(server, await asSeller(), 'EMPLOYER-LIABILITY', { insured });
    const order = await place(server, body);
    const acknowledge = () => order.ask('/api/riskReport/acknowledgeRiskNotify');
    await Promise.all([acknowledge(), acknowledge()]);
    expect((await timelineOf(order)).entries).toMatchObject([
      { kind: 'placed' },
      { kind: 'acknowledged', detail: expect.stringContaining('高处作业') },
    ]);
  });
});

describe('consents', () => {
  test('that are sent must be all that the order needs', async () => {
    const save = async (consents, more = {}) =>
      server.ask(SAVE, await familyOrder(server, { policy: { consents, ...more } }));
    expect(problemsOf(await save([]))).toEqual({
      'salPolicy.idData': 'consent.idData',
      'salPolicy.guardian': 'consent.guardian',
    });
    expect(problemsOf(await save(['idData']))).toEqual({
      'salPolicy.guardian': 'consent.guardian',
    });
    const { content: policyId } = await save(['idData', 'guardian']);
    expect((await timelineOf({ policyId })).entries[0].detail).toContain('a guardian’s consent');
  });

  test('are not kept in a draft, which someone else may open', async () => {
    const body = await familyOrder(server, { policy: { consents: ['idData', 'guardian'] } });
    const { content } = await (await place(server, body, DRAFT)).ask('/api/policy/getPolicyInfo');
    expect(content.salPolicy.consents).toBeUndefined();
  });
});

describe('baodan evidence verify', () => {
  const entry = (orderId, position) =>
    and(eq(trailEntries.orderId, orderId), eq(trailEntries.position, position));

  async function rewrite(db, orderId) {
    const body = '{"kind":"submitted"}';
    const [before] = await db.select().from(trailEntries).where(entry(orderId, 2));
    const hash = hashAfter(before.hash, body);
    await db.update(trailEntries).set({ body, hash }).where(entry(orderId, 3));
    await db.update(trails).set({ hash }).where(eq(trails.orderId, orderId));
  }

  test.each([
    ['entry 2 was', (db, id) => db.update(trailEntries).set({ body: 'x' }).where(entry(id, 2))],
    [
      'entry 2 was',
      (db, id) =>
        db
          .update(trailEntries)
          .set({ body: sql`left(body, -4)` })
          .where(entry(id, 2)),
    ],
    ['entry 1 was', (db, id) => db.delete(trailEntries).where(entry(id, 1))],
    ['its seal is wrong', (db, id) => db.delete(trailEntries).where(entry(id, 3))],
    ['its seal is wrong', rewrite],
  ])('finds that %s, and later entries do not hide it', async (fault, tamper) => {
    const order = await saveOrder(server);
    await record(order, [event('a', { kind: 'entered' })]);
    expect((await timelineOf(order)).isIntact).toBe(true);

    await tamper(server.context.db, order.policyId);
    const { errors } = await server.baodan('evidence', 'verify', order.policyId);
    expect(errors).toEqual([expect.stringContaining(fault)]);
    await record(order, [event('b', { kind: 'entered' })]);
    expect((await timelineOf(order)).isIntact).toBe(false);
    const exported = await exportOf(order);
    expect(exported).toContain('failed verification');
    expect((await server.baodan('evidence', 'check', await inFile(exported))).errors).toHaveLength(
      1,
    );
  });

  test('goes through every order, and misses a trail that is gone', async () => {
    const [whole, robbed] = [await saveOrder(server), await saveOrder(server)];
    await server.context.db.delete(trails).where(eq(trails.orderId, robbed.policyId));
    const { errors } = await server.baodan('evidence', 'verify');
    expect(errors).toContain(`Order ${robbed.policyId} fails: its trail is missing.`);
    expect(errors.join()).not.toContain(whole.policyId);
  });

  test('goes on past an order that is erased meanwhile', async () => {
    const { db, catalogue } = server.context;
    const saved = [await saveOrder(server), await saveOrder(server)];
    const ids = saved.map(({ policyId }) => policyId);
    const [, { id }] = await db
      .select()
      .from(orders)
      .where(inArray(orders.id, ids))
      .orderBy(orders.id);
    async function eraseLast(version) {
      await db.delete(orderInsured).where(eq(orderInsured.orderId, id));
      await db.delete(orders).where(eq(orders.id, id));
      return catalogue.version(version);
    }
    const context = { ...server.context, catalogue: { ...catalogue, version: eraseLast } };
    const { lines, errors } = await evidenceCommands[0].run(context, {});
    expect(lines).toEqual([expect.stringMatching(/^Trails: [1-9]/)]);
    expect(errors.join()).not.toContain(id);
  });
});

describe('an export', () => {
  test('is verified whole, with or without the database, and its text stays text', async () => {
    const order = await saveOrder(server);
    await record(order, [event('a', { kind: 'told', words: '</script><b>$&' })]);
    const page = await exportOf(order);
    expect(page).not.toContain('<b>$');
    const check = async (text) => server.baodan('evidence', 'check', await inFile(text));
    const verify = async (text) =>
      server.baodan('evidence', 'verify', '--file', await inFile(text));
    expect((await check(page)).lines[0]).toContain(`order ${order.policyId}, 3 entries`);
    expect((await verify(page)).lines[0]).toContain('is genuine');

    for (const [altered, fault] of [
      [page.replace('58800', '48800'), 'entry 1 was changed'],
      [page.replace('1. The contract', '1. No contract'), 'is not the one that was shown'],
      [page.replace('¥588.00', '¥488.00'), 'the page was changed'],
      [page.slice(0, -200), 'the page was changed'],
      ['<html>', 'is not an exported trail'],
    ])
      expect((await check(altered)).errors[0]).toContain(fault);

    const [, shown, seal] = /^([^]*)\n<!-- sha256 \w+( seal .*\n)$/.exec(
      page.replace('¥588.00', '¥488.00'),
    );
    const forged = `${shown}\n<!-- sha256 ${sha256(shown)}${seal}`;
    expect((await verify(forged)).errors[0]).toContain('does not carry this server’s seal');
    await server.context.db.delete(trails).where(eq(trails.orderId, order.policyId));
    expect((await verify(page)).errors[0]).toContain('no longer has the same entries');
  });

  test('has the documents that were agreed to, whatever became of the product', async () => {
    const order = await saveOrder(server);
    const reword = (text) => text.replace('1. The contract', '1. The new contract');
    await server.restart({ BAODAN_PRODUCTS_DIR: await editedProducts(reword) });
    expect(await exportOf(await saveOrder(server))).toContain('<h3>1. The new contract</h3>');
    expect(await exportOf(order)).toContain('<h3>1. The contract</h3>');
  });
});

describe('retention', () => {
  test('erases each kind of abandoned order in its time, and never a paid one', async () => {
    const { db } = server.context;
    const body = await familyOrder(server);
    const all = {
      draft: await place(server, body, DRAFT),
      resumed: await place(server, body, DRAFT),
      quotation: await place(server, body, DRAFT, (await asSeller()).headers),
      unpaid: await unpaidOrder(server),
      paid: await buy(server),
    };
    const { policyId, token } = all.draft;
    await post(server, '/api/file/uploadPdf', '%PDF-1.7\n%%EOF', { policyId }, token);
    const [{ fileId }] = await db.select().from(orderFiles).where(eq(orderFiles.orderId, policyId));

    const start = server.now.getTime();
    async function keptAfter(days) {
      server.now = new Date(start + days * 86_400_000);
      await server.sweep();
      const kept = (await db.select().from(orders)).map(({ id }) => id);
      return Object.keys(all).filter((name) => kept.includes(all[name].policyId));
    }
    expect(await keptAfter(6)).toEqual(Object.keys(all));
    await record(all.resumed, []);
    expect(await keptAfter(8)).toEqual(['resumed', 'quotation', 'unpaid', 'paid']);
    expect(await db.$count(files, eq(files.id, fileId))).toBe(0);
    expect(await db.$count(trailEntries, eq(trailEntries.orderId, policyId))).toBe(0);
    expect((await all.draft.ask('/api/policy/getPolicyInfo')).returnCode).toBe('1003');
    // The unpaid order's start date is 24 days off.
    expect(await keptAfter(24 + 90)).toEqual(['quotation', 'unpaid', 'paid']);
    expect(await keptAfter(24 + 91)).toEqual(['quotation', 'paid']);
    expect(await keptAfter(366)).toEqual(['paid']);
    expect(await keptAfter(9_999)).toEqual(['paid']);
    expect(await server.baodan('evidence', 'verify', all.paid.policyId)).toEqual({
      lines: ['Trails: 1 intact, 0 failed.'],
      errors: [],
    });
  });

  test.each(['0', '-1', '1.5', 'never'])('refuses a period of %s', (days) => {
    expect(() => readRetention({ BAODAN_KEEP_DRAFT_DAYS: days }, (read) => read())).toThrow(
      'from 1 to 9999',
    );
  });
});
