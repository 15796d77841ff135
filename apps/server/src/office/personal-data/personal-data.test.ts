import * as calls from '@baodan/api-client';
import * as office from '@baodan/api-client/internal/office';
import { callSchemas } from '@baodan/api-client/schemas';
import { is, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { read, utils } from '@e965/xlsx';
import { readRetention } from '../../platform/settings/retention';
import { statusOf, tradeAt } from '../../testing/books';
import { callWith } from '../../testing/every-call';
import { lookUp, OPERATION } from '../../testing/holder';
import { partnerOf } from '../../testing/partner';
import * as portal from '../../testing/portal.js';
import {
  atItsPrice,
  buy,
  FAMILY,
  pdfPages,
  saveOrder,
  textAt,
  unpaidOrder,
} from '../../testing/sale';
import { scratchFolder, useServer } from '../../testing/test-server';
import { post } from '../../testing/upload';

const { COMPANY, endorse, LISTS, logIn, ok, orderOf, place, policyOf, staff, until } = portal;
const server = useServer();
const [ENGLISH, PDF] = [{ 'accept-language': 'en' }, '%PDF-1.4 a receipt'];
const DRAFT = '/api/salSimpleQuotation/saveQuotation';

const TABLES = Object.values(import.meta.glob('../../**/tables.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((one) => is(one, PgTable));

/** Every row of every table, with what is sealed opened. */
async function everything() {
  const rows = await Promise.all(TABLES.map((table) => server.context.db.select().from(table)));
  const asText = (_, value) =>
    value?.type === 'Buffer' ? Buffer.from(value.data).toString() : value;
  return JSON.stringify(rows, asText);
}

/** An operator's calls, at noon on that day in China. */
async function operatorOn(day = '2027-01-10') {
  server.now = new Date(`${day}T04:00:00Z`);
  const login = await logIn(server, 'operator');
  const ask = (path, body) => login.ask(path, body, ENGLISH);
  const find = (query) => ok(ask('/api/office/queryPersonalData', query));
  const file = (path, body) =>
    fetch(server.url + path, {
      method: 'POST',
      headers: { ...login.headers, ...ENGLISH, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  return {
    ...{ ask, find, file, headers: login.headers },
    search: async (search) => (await ok(ask(LISTS.orders, { search }))).items,
    details: (policyId) => ok(ask('/api/policy/queryOrderDetails', { policyId })),
    exported: async (query) => (await file('/api/office/exportPersonalData', query)).text(),
    async erase(query) {
      const seen = (await find(query)).orders.map(({ policyId }) => policyId);
      return ok(ask('/api/office/erasePersonalData', { ...query, seen }));
    },
  };
}

let next = 0;
/** Made-up people whose names are in no other test's records. */
const people = (count) =>
  staff(count, 10 * ++next + 300).map((one, at) => ({
    ...one,
    name: `闻人${String.fromCodePoint(0x5a00 + next, 0x5b00 + at)}`,
  }));
const asHolder = (one, mobile) => ({
  ...one,
  holderType: 'I',
  mobile,
  email: `${mobile}@example.com`,
});
const traveller = (one, passportNumber, relationship = '1') => ({
  ...{ ...one, occupationCode: undefined },
  ...{ pinyin: 'WEN REN', passportNumber, relationship },
});
const trip = (holder, insured, policy = {}) => atItsPrice(server, { holder, insured, policy });
const rolesIn = ({ orders }) => Object.fromEntries(orders.map((one) => [one.policyId, one.roles]));

/** As a browser would: a page, and a film of it that shows this text. */
async function record({ policyId, token }, text, browserType = 'Rare/1.0') {
  const at = server.now.getTime();
  const page = { policyId, browserType, saveTime: at, url: '', events: [] };
  await ok(server.ask('/api_record/recordScreen/savePageSuc', page, token));
  const events = [4, 2].map((type) => ({ type, timestamp: at, data: { text } }));
  const part = {
    recording: 'film',
    part: 0,
    events: gzipSync(JSON.stringify(events)).toString('base64'),
  };
  await ok(
    server.ask(calls.recordReplay.paths[0], { policyId, saveTime: at, parts: [part] }, token),
  );
}

test('every table is classed in the manual', async () => {
  const manual = await readFile(
    new URL('../../../../../docs/personal-data.md', import.meta.url),
    'utf8',
  );
  const { rows } = await server.context.db.execute(
    sql`select tablename from pg_tables where schemaname = 'public'`,
  );
  const classed = manual.slice(manual.indexOf('## Where it lies'));
  // If a new one holds a customer's data, find and erase it in office/personal-data and office/erasure.
  expect(rows.filter(({ tablename }) => !classed.includes(`\`${tablename}\``))).toEqual([]);
});

test('a person is found in every role by any one thing, and exported without anyone else', async () => {
  const [her, husband, boss, ...others] = people(5);
  const [holder, seller] = [asHolder(her, '13800021001'), await logIn(server)];
  const own = await buy(
    server,
    await trip(holder, [traveller(her, 'E21000001'), traveller(husband, 'E21000002', '2')]),
  );
  const company = { ...COMPANY, contactName: her.name, mobile: holder.mobile };
  const group = await policyOf(
    server,
    await orderOf(server, seller, 'GROUP-ACCIDENT', {
      holder: company,
      insured: [boss, ...others],
    }),
  );
  const joined = await endorse(server, seller, {
    policyNo: group.policyNo,
    effectiveDate: '2027-03-01',
    salInsuredList: [her],
  });
  const heir = { ...her, relationship: '2', percentage: 100 };
  const draft = await place(
    server,
    await orderOf(server, seller, 'GROUP-ACCIDENT', {
      insured: [{ ...husband, beneficiaries: [heir] }],
    }),
    DRAFT,
  );
  const contact = {
    channelId: '39726',
    name: '闻女士',
    mobile: holder.mobile,
    message: '<b>请回电</b>',
  };
  await ok(server.ask('/api/vasco/saveContact', contact));
  await lookUp(server, holder.mobile, her.idNumber);

  const operator = await operatorOn();
  const old = her.idNumber.replace(/^(.{6})19(.{9}).$/, '$1$2');
  for (const query of [
    { idNumber: her.idNumber },
    { idNumber: old },
    { idNumber: 'e21000001 ' },
    { mobile: '+86 138 0002 1001' },
    { email: '13800021001@EXAMPLE.com' },
  ]) {
    const found = await operator.find(query);
    expect(rolesIn(found)).toEqual({
      [own.policyId]: ['holder', 'insured'],
      [group.policyId]: ['contact', 'insured'],
      [draft.policyId]: ['beneficiary'],
    });
    expect(found.others.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['contactRequests', 'logins']),
    );
    expect(JSON.stringify(found)).not.toMatch(new RegExp(`${her.idNumber}|${joined.policyId}`));
  }
  expect(await operator.search(holder.email)).toEqual([]);

  const page = await operator.exported({ idNumber: her.idNumber });
  for (const text of [
    her.name,
    her.idNumber,
    'E21000001',
    own.policyNo,
    '2027-03-01',
    '&#60;b&#62;请回电',
  ])
    expect(page).toContain(text);
  const theirs = [husband, boss, ...others].flatMap(({ name, idNumber }) => [name, idNumber]);
  expect([...theirs, 'E21000002'].filter((text) => page.includes(text))).toEqual([]);
  expect(await operator.exported({ idNumber: husband.idNumber })).not.toMatch(
    new RegExp(`${her.name}|${her.idNumber}|${holder.mobile}`),
  );
});

test('a phone that two people have given erases neither, until one is named', async () => {
  const [one, other] = people(2);
  const first = await unpaidOrder(
    server,
    await trip(asHolder(one, '13800021002'), [traveller(one, 'E21000003')]),
  );
  const second = await unpaidOrder(
    server,
    await trip(asHolder(other, '13800021002'), [traveller(other, 'E21000004')]),
  );
  const [operator, query] = [await operatorOn(), { mobile: '13800021002' }];
  expect((await operator.find(query)).candidates.sort()).toEqual([one.name, other.name]);
  const erase = (body) => operator.ask('/api/office/erasePersonalData', body);
  expect((await erase(query)).returnMsg).toMatch(/more than one person/);
  expect((await erase({})).returnMsg).toMatch(/Give an ID/);
  expect((await erase({ ...query, fullName: one.name, seen: [] })).returnCode).toBe('1002');
  expect(await statusOf(server, first.policyId)).toBe('unpaid');

  await operator.erase({ ...query, fullName: one.name });
  expect(await statusOf(server, second.policyId)).toBe('unpaid');
  expect((await operator.find(query)).names).toEqual([other.name]);
});

test('what is asked for together must be one person’s', async () => {
  const [her, stranger, unknown] = people(3);
  const [own, theirs, company] = ['13800021011', '13800021012', '13800021013'];
  const { policyId } = await unpaidOrder(
    server,
    await trip(asHolder(her, own), [traveller(her, 'E21000011')]),
  );
  const operator = await operatorOn();
  const seller = await logIn(server);
  const holder = { ...COMPANY, contactName: her.name, mobile: company, email: 'c21@example.com' };
  await place(
    server,
    await orderOf(server, seller, 'GROUP-ACCIDENT', { holder, insured: people(3) }),
  );
  for (const mobile of [own, theirs])
    await ok(
      server.ask('/api/vasco/saveContact', {
        channelId: '39726',
        name: stranger.name,
        mobile,
        message: '请回电',
      }),
    );

  for (const query of [
    { idNumber: her.idNumber, mobile: theirs },
    { idNumber: unknown.idNumber, mobile: company },
    { mobile: theirs, email: holder.email },
  ])
    expect(
      (await operator.ask('/api/office/erasePersonalData', { ...query, seen: [policyId] }))
        .returnMsg,
    ).toMatch(/not belong together/);
  expect((await operator.find({ idNumber: her.idNumber, mobile: company })).orders).toHaveLength(2);
  expect((await operator.find({ mobile: own })).candidates).toEqual([her.name, stranger.name]);
  expect((await operator.find({ idNumber: her.idNumber, fullName: stranger.name })).orders).toEqual(
    [],
  );

  expect((await operator.erase({ idNumber: her.idNumber, mobile: own })).orders).toEqual([]);
  for (const mobile of [own, theirs])
    expect(await operator.find({ mobile })).toMatchObject({
      names: [stranger.name],
      others: [{ kind: 'contactRequests', count: 1 }],
    });
});

test('two names under one number are two people, unless it is a resident ID or one was corrected', async () => {
  const [one, other, resident, respelt, ...rest] = people(6);
  const [operator, seller] = [await operatorOn(), await logIn(server)];
  const orderFor = (who) => orderOf(server, seller, 'GROUP-ACCIDENT', { insured: [who, ...rest] });
  const query = { idNumber: 'A21001' };
  const first = await place(server, await orderFor({ ...one, ...query, idType: '99' }));
  const second = await policyOf(server, await orderFor({ ...other, ...query, idType: '2' }));
  expect((await operator.find(query)).candidates.sort()).toEqual([one.name, other.name]);
  await operator.erase({ ...query, fullName: one.name });
  expect(await operator.find(query)).toMatchObject({
    names: [other.name],
    orders: [{ policyId: second.policyId, isRestricted: false }],
  });
  expect((await operator.details(first.policyId)).erased).toBe('others');
  expect((await first.ask('/api/policy/getPolicyInfo')).returnMsg).toContain('个人信息已删除');

  const name = `${other.name.slice(0, -1)}改`;
  await ok(
    operator.ask('/api/policy/correctPolicy', {
      policyNo: second.policyNo,
      names: [{ ...query, name }],
    }),
  );
  expect((await operator.find(query)).names.sort()).toEqual([other.name, name].sort());

  for (const { name } of [resident, respelt])
    await place(server, await orderFor({ ...resident, name }));
  expect((await operator.find({ idNumber: resident.idNumber })).orders).toHaveLength(2);
});

test('a draft with someone else’s number does not join the two', async () => {
  const [mother, child, ...rest] = people(5);
  const [operator, seller] = [await operatorOn(), await logIn(server)];
  const save = async (order, path) =>
    (await place(server, await orderOf(server, seller, 'GROUP-ACCIDENT', order), path)).policyId;
  const idsFor = async (query) => Object.keys(rolesIn(await operator.find(query))).sort();
  const [mobile, { idNumber }] = ['13800021014', child];
  const holder = { ...COMPANY, contactName: mother.name, mobile, email: 'm21@example.com' };
  const company = await save({ holder, insured: rest });
  const draft = await save(
    { holder: asHolder({ ...mother, idNumber }, mobile), insured: [] },
    DRAFT,
  );
  expect(await idsFor({ idNumber })).toEqual([draft]);

  const own = await save({ insured: [child, ...rest] });
  expect((await operator.find({ idNumber })).candidates).toEqual([child.name, mother.name]);
  expect(await idsFor({ idNumber, fullName: child.name })).toEqual([own]);
  expect(await idsFor({ idNumber, fullName: mother.name })).toEqual([draft]);
  expect(await idsFor({ mobile })).toEqual([company, draft].sort());
});

test('what was never paid goes at once, and others stay on it', async () => {
  const [her, son, ...colleagues] = people(5);
  const [holder, seller] = [asHolder(her, '13800021003'), await logIn(server)];
  const unpaid = await unpaidOrder(
    server,
    await trip(holder, [traveller(her, 'E21000005'), traveller(son, 'E21000006', '3')]),
  );
  await record(unpaid, her.name);
  const draftOf = async (order) =>
    place(server, await orderOf(server, seller, 'GROUP-ACCIDENT', order), DRAFT);
  const [shared, alone] = [
    await draftOf({ insured: [her, ...colleagues] }),
    await draftOf({ holder, insured: [her] }),
  ];
  const deleted = await draftOf({ holder, insured: [] });
  await ok(seller.ask('/api/authorization/deleteOrder', { policyId: deleted.policyId }));
  await record(shared, her.name, 'Their employer’s');
  await post(
    server,
    '/api/medilinkGroup/uploadMaterialBc',
    `${PDF} ${her.name}`,
    { policyId: shared.policyId },
    shared.token,
  );
  await server.baodan('vouchers', 'add', 'V-21', '10', '--payer', her.name);
  await server.baodan('vouchers', 'withdraw', 'V-21', '10', '--reference', 'B-21');

  const words = ['personal-data', 'erase', '--id-number', her.idNumber];
  const asked = await server.baodan(...words);
  expect(asked.errors).toEqual([expect.stringContaining('--yes')]);
  expect(asked.lines.filter((line) => line.startsWith('Order'))).toHaveLength(4);
  expect(await everything()).toContain(her.name);
  for (let times = 0; times < 2; times++)
    expect((await server.baodan(...words, '--yes')).lines.at(-1)).toBe(
      'Nothing is held on this person.',
    );

  const left = await everything();
  expect(
    [her.name, her.idNumber, 'E21000005', holder.mobile, 'Rare/1.0', alone.policyId].filter(
      (text) => left.includes(text),
    ),
  ).toEqual([]);
  expect([
    await statusOf(server, unpaid.policyId),
    (await tradeAt(server, unpaid.payUrl)).state,
  ]).toEqual(['closed', 'CLOSED']);
  const operator = await operatorOn();
  expect(await operator.search(son.idNumber)).toMatchObject([{ holderName: '已删除 Erased' }]);
  const reopened = await server.ask(
    '/api/policy/getPolicyInfo',
    { policyId: unpaid.policyId },
    unpaid.token,
  );
  expect(reopened.returnMsg).toContain('个人信息已删除');
  expect((await ok(shared.ask('/api/policy/getPolicyInfo'))).salInsuredList).toMatchObject(
    colleagues,
  );
  await record(shared, 'the others', 'Their employer’s');
  expect((await server.baodan('evidence', 'verify')).errors).toEqual([]);
  const trail = await ok(operator.ask(calls.getTrail.paths[0], { policyId: unpaid.policyId }));
  expect(trail).toMatchObject({
    isIntact: true,
    replay: { isKept: false, gaps: [expect.stringContaining('was erased')] },
  });

  // Someone with only the database cannot pass their own emptying off as an erasure.
  const ofOrder = sql`order_id = ${unpaid.policyId} and position = 1`;
  const {
    rows: [{ body }],
  } = await server.context.db.execute(sql`select body from trail_entries where ${ofOrder}`);
  await server.context.db.execute(sql`update trail_entries set body = '' where ${ofOrder}`);
  expect((await server.baodan('evidence', 'verify', unpaid.policyId)).errors).toHaveLength(1);
  await server.context.db.execute(sql`update trail_entries set body = ${body} where ${ofOrder}`);
});

test('running cover is restricted, still served, and goes on its day once its claim has ended', async () => {
  const [her, ...others] = people(4);
  const [holder, seller] = [asHolder(her, '13800021004'), await logIn(server)];
  const own = await buy(server, await trip(holder, [traveller(her, 'E21000007')]));
  const order = await orderOf(server, seller, 'GROUP-ACCIDENT', { insured: [her, ...others] });
  const group = await policyOf(server, order);
  const query = { idNumber: 'E21000007' };
  let operator = await operatorOn();
  await operator.erase(query);
  expect(
    (await operator.erase(query)).orders
      .map(({ until, isRestricted }) => [until, isRestricted])
      .sort(),
  ).toEqual([
    ['2032-02-15', true],
    ['2033-02-01', true],
  ]);
  for (const text of [her.name, her.idNumber, holder.mobile])
    expect(await operator.search(text)).toEqual([]);
  for (const text of [others[0].name, group.policyNo])
    expect(await operator.search(text)).toMatchObject([{ restrictedUntil: '2033-02-01' }]);
  const sheet = await operator.file('/api/authorization/exportList', {
    kind: 'orders',
    search: own.policyNo,
  });
  expect(utils.sheet_to_json(read(await sheet.arrayBuffer()).Sheets.orders)).toMatchObject([
    { Policyholder: 'Restricted' },
  ]);
  expect((await lookUp(server, holder.mobile, her.idNumber)).orders).toHaveLength(1);
  await ok(server.ask(calls.sendSmsCode.paths[0], { phone: holder.mobile }));
  const [code] = /\d{6}/.exec(
    (await server.outbox(holder.mobile)).findLast((text) => text.includes('验证码')),
  );
  const earlier = { phone: holder.mobile, code, productCode: 'TRAVEL-VISA', channelId: '39726' };
  expect(await ok(server.ask(calls.listEarlierTravellers.paths[0], earlier))).toEqual([]);

  operator = await operatorOn('2028-01-20');
  const { policyNo } = group;
  const [{ memberId }] = await portal.membersOf(operator, policyNo);
  const report = { policyNo, memberId, date: '2028-01-19', benefit: 'medical', note: '她摔伤了' };
  const { claimNo, revision } = await ok(operator.ask('/api/claim/report', report));
  const [, policyId, token] = /#order=(\w+)\.(.+)/.exec(
    await ok(operator.ask(`${OPERATION}/renew`, { policyNo })),
  );
  const renewal = await ok(
    server.ask('/api/policy/getPolicyInfo', { policyId }, { 'order-token': token }),
  );
  expect(renewal.salInsuredList).toMatchObject(others.map(({ name }) => ({ name })));

  async function leftOn(day) {
    operator = await operatorOn(day);
    await server.sweep();
    return Object.keys(rolesIn(await operator.find({ idNumber: her.idNumber })));
  }
  expect(await leftOn('2032-02-14')).toHaveLength(2);
  expect(await leftOn('2032-02-15')).toEqual([group.policyId]);
  expect(await leftOn('2033-02-01')).toEqual([group.policyId]);
  await ok(
    operator.ask(calls.updateClaim.paths[0], { claimNo, revision, status: 'paid', amount: 80 }),
  );
  await until(
    async () => ({ content: await server.outbox(COMPANY.email) }),
    (sent) => sent.length > 0,
  );
  expect(await leftOn('2033-02-02')).toEqual([]);
  const left = await everything();
  expect([her.name, her.idNumber, '她摔伤了'].filter((text) => left.includes(text))).toEqual([]);
  expect((await portal.membersOf(operator, policyNo)).map(({ name }) => name)).toEqual([
    '已删除 Erased',
    ...others.map(({ name }) => name),
  ]);
  expect((await operator.details(group.policyId)).anonymisedAt).toBeUndefined();
});

test('someone who buys again is not restricted on the new order', async () => {
  const [her] = people(1);
  const [holder, operator] = [asHolder(her, '13800021005'), await operatorOn()];
  await buy(server, await trip(holder, [traveller(her, 'E21000008')]));
  await operator.erase({ idNumber: her.idNumber });
  const { policyId } = await buy(server, await trip(holder, [traveller(her, 'E21000008')]));
  expect(await operator.search(her.name)).toMatchObject([{ policyId }]);
  const out = join(await scratchFolder(), 'copy.html');
  await server.baodan('personal-data', 'export', out, '--mobile', holder.mobile);
  expect((await readFile(out, 'utf8')).match(/已限制处理/g)).toHaveLength(1);
});

describe('the retention of paid orders', () => {
  test.each(['0', '4', '1825', '5y', '-5'])('is not %s years', (years) =>
    expect(() => readRetention({ BAODAN_KEEP_PAID_YEARS: years }, (read) => read())).toThrow(
      'from 5 to 99',
    ),
  );

  test('anonymises them once it is set, and the books and chains still add up', async () => {
    let operator = await operatorOn();
    const seller = await logIn(server);
    // The sandbox has a voucher of its own in the usual name.
    const holder = { name: '林晚晴', email: 'lin21@example.com' };
    const family = FAMILY.with(0, { ...FAMILY[0], name: holder.name });
    await server.baodan('vouchers', 'add', 'V-22', '588', '--payer', holder.name);
    const sale = await saveOrder(server, {
      holder,
      insured: family,
      policy: { remarks: '请寄到家里' },
    });
    await record(sale, holder.name);
    await ok(
      server.ask(calls.payByVoucher.paths[0], { policyId: sale.policyId, evidenceNum: 'V-22' }),
    );
    const { policyNo, pdfUrl } = await portal.issued(server, sale.policyId);
    const [code] = /\/v\/\w+/.exec((await pdfPages(pdfUrl)).join(' '));
    await ok(operator.ask(`${OPERATION}/applyInvoice`, { policyNo, invoiceType: 'ordinary' }));
    await until(
      () => operator.ask('/api/policy/queryPolicy', { policyNo }),
      ({ invoices }) => invoices[0].status === 'issued',
    );
    await ok(
      operator.ask('/api/policy/changeBank', {
        policyNo,
        bank: '招商银行',
        accountNo: '6200000011112222',
      }),
    );
    const insured = people(4);
    const group = await policyOf(
      server,
      await orderOf(server, seller, 'GROUP-ACCIDENT', { insured }),
    );
    const [{ memberId }] = await portal.membersOf(seller, group.policyNo);
    const change = await endorse(server, seller, {
      policyNo: group.policyNo,
      effectiveDate: '2027-06-01',
      leaverIds: [memberId],
    });
    const trail = join(await scratchFolder(), 'trail.html');
    await writeFile(
      trail,
      await (await operator.file(calls.exportTrail.paths[0], { policyId: sale.policyId })).text(),
    );

    const books = async () => [
      await ok(operator.ask(office.listStatements.paths[0], { month: '2027-01' })),
      await ok(operator.ask(office.getRecordTotals.paths[0], { kind: 'policies' })),
      await ok(operator.ask(office.getOverview.paths[0], { month: '2027-01' })),
      (await partnerOf(server).get('/statements/2027-01')).body,
      await server.baodan('reconcile'),
    ];
    operator = await operatorOn('2034-02-01');
    await server.sweep();
    const before = await books();
    expect(before[3].lines.length).toBeGreaterThan(0);
    expect(await everything()).toContain(holder.name);
    await server.restart({ BAODAN_KEEP_PAID_YEARS: '6' });
    await server.sweep();

    const left = await everything();
    const personal = [
      ...[...family, ...insured].flatMap(({ name, idNumber, birthDate }) => [
        name,
        idNumber,
        birthDate,
      ]),
      ...[
        holder.email,
        '13800000000',
        '6200000011112222',
        '请寄到家里',
        'Rare/1.0',
        'LIN XIAOTANG',
      ],
    ];
    expect(personal.filter((text) => left.includes(text))).toEqual([]);
    expect(await books()).toEqual(before);
    expect((await server.baodan('evidence', 'verify')).errors).toEqual([]);
    expect((await server.baodan('evidence', 'verify', '--file', trail)).errors).toEqual([]);

    const anonymisedAt = server.now.toISOString();
    for (const { policyId } of [sale, group, change])
      expect(await operator.details(policyId)).toMatchObject({
        anonymisedAt,
        holderName: '已删除 Erased',
      });
    expect((await partnerOf(server).get(`/orders/${sale.policyId}`)).body).toMatchObject({
      anonymisedAt,
    });
    expect((await ok(operator.ask('/api/policy/queryPolicy', { policyNo }))).erased).toBe('holder');
    expect(await (await fetch(server.url + code)).text()).toContain('Ended, and anonymised');
    for (const name of [
      'exportPolicy',
      'exportOriginalPolicy',
      'exportCertificate',
      'exportInvoice',
    ])
      expect(await textAt(operator.ask(calls[name].paths[0], { policyNo }))).toContain(
        'was erased',
      );
    // Nobody had asked for the group's whole policy since its endorsement.
    for (const asking of [
      operator.ask(`${OPERATION}/exportPolicy`, group),
      operator.ask('/api/authorization/orderPdf', change),
    ])
      expect(await textAt(asking)).toContain('was erased');
    expect((await operator.ask(`${OPERATION}/renew`, group)).returnMsg).toMatch(/erased/);

    const failures = [];
    for (const { policyId, policyNo: number, token } of [{ ...sale, policyNo }, group])
      for (const one of callSchemas.filter(
        ({ input }) => 'policyNo' in input.fields || 'policyId' in input.fields,
      )) {
        const reply = await callWith(
          server,
          one,
          one.call.paths[0],
          { ...operator.headers, ...token },
          { policyId, policyNo: number, multipartFile: PDF },
        );
        if (reply.status >= 500) failures.push(reply.name);
      }
    expect(failures).toEqual([]);
  });
});
