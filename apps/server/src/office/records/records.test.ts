import * as XLSX from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { booked, statusOf } from '../../testing/books';
import { lookUp, OPERATION } from '../../testing/holder';
import {
  COMPANY,
  endorse,
  LISTS,
  logIn,
  membersOf,
  ok,
  orderOf,
  pay,
  place,
  policyOf,
  staff,
  until,
} from '../../testing/portal.js';
import { familyOrder, LIN, payAtCashier, problemsOf, startPayment } from '../../testing/sale';
import { useServer } from '../../testing/test-server';

const server = useServer();
const DRAFT = '/api/salSimpleQuotation/saveQuotation';
const DETAILS = '/api/authorization/queryOrderDetails';
const [MEMBERS, [JOINER], QUOTED] = [staff(4), staff(1, 4), staff(3, 10)];

let seller, group, trip, quotation, endorsement;
const order = (insured, more?) => orderOf(server, seller, 'GROUP-ACCIDENT', { insured, ...more });
const list = async (kind, filter = {}, login = seller) =>
  (await ok(login.ask(LISTS[kind], filter))).items;
const found = async (...query: Parameters<typeof list>) =>
  (await list(...query)).map(({ policyId }) => policyId);

beforeAll(async () => {
  seller = await logIn(server);
  group = await policyOf(server, await order(MEMBERS));
  trip = await policyOf(
    server,
    await familyOrder(server, { policy: { utm: { source: '=mail' } } }),
    '3',
  );
  quotation = await place(server, await order(QUOTED), DRAFT);
  const [{ memberId }] = await membersOf(seller, group.policyNo);
  endorsement = await endorse(server, seller, {
    ...{ policyNo: group.policyNo, effectiveDate: '2027-02-01', leaverIds: [memberId] },
    salInsuredList: [{ ...JOINER, occupationCode: '010104' }],
  });
});

describe('a list', () => {
  test('has its own kind, newest first, with ID numbers masked', async () => {
    expect(await found('quotations')).toEqual([quotation.policyId]);
    expect(await found('orders')).toEqual([trip.policyId, group.policyId]);
    expect(await list('endorsements')).toMatchObject([
      { policyId: endorsement.policyId, policyNo: group.policyNo, totalPremium: 24 },
    ]);
    const policies = await list('policies');
    expect(policies).toMatchObject([
      { policyNo: trip.policyNo, headcount: 3, totalPremium: 588, channelId: '39726' },
      { policyNo: group.policyNo, headcount: 4, totalPremium: 408, holderName: COMPANY.name },
    ]);
    expect(JSON.stringify(policies)).not.toMatch(new RegExp(`${LIN.idNumber}|${COMPANY.idNumber}`));
  });

  test('is searched by number, holder, and an insured person’s name or ID', async () => {
    const ofGroup = [group.policyId, group.policyNo.toLowerCase(), COMPANY.idNumber, '示例科技'];
    for (const search of [...ofGroup, MEMBERS[0].name, ` ${MEMBERS[0].idNumber} `]) {
      expect(await found('orders', { search }), search).toEqual([group.policyId]);
      expect(await found('policies', { search }), search).toEqual([group.policyId]);
    }
    for (const search of [group.policyNo, JOINER.idNumber, MEMBERS[0].idNumber, MEMBERS[0].name])
      expect(await found('endorsements', { search }), search).toEqual([endorsement.policyId]);
    expect(await found('policies', { search: JOINER.name })).toEqual([group.policyId]);
    expect(await found('quotations', { search: QUOTED[1].idNumber })).toEqual([quotation.policyId]);
    for (const kind of Object.keys(LISTS))
      for (const search of ['%', '_', "' or 1=1 --", '"\\', '310104'])
        expect(await found(kind, { search }), search).toEqual([]);
  });

  test('is filtered by status, date and utm, and for a channel is of its own sales', async () => {
    const [{ createdAt }] = await list('orders');
    const day = (days) =>
      new Date(Date.parse(createdAt) + (8 + days * 24) * 3_600_000).toISOString().slice(0, 10);
    expect(await found('orders', { from: day(0), to: day(0) })).toContain(trip.policyId);
    for (const filter of [{ from: day(1) }, { to: day(-2) }, { status: 'unpaid' }, { utm: 'x' }])
      expect(await found('orders', filter)).toEqual([]);
    expect(await found('orders', { utm: '=mail' })).toEqual([trip.policyId]);
    expect(await found('orders', {}, await logIn(server, 'vasco'))).toEqual([trip.policyId]);

    server.now = new Date('2027-03-01T00:00:00Z');
    const login = await logIn(server);
    const inState = (status) => found('policies', { status }, login);
    expect(await Promise.all(['inForce', 'expired', 'waiting', 'other'].map(inState))).toEqual([
      [group.policyId],
      [trip.policyId],
      [],
      [],
    ]);
  });

  test('tells a holder nothing of who is insured until they prove their phone', async () => {
    const holder = await lookUp(server, COMPANY.mobile, COMPANY.idNumber);
    const { name } = MEMBERS[1];
    const seen = async () => [
      (await membersOf(holder, group.policyNo)).some((member) => member.name === name),
      (await found('policies', { search: name }, holder)).length > 0,
      'orderToken' in (await ok(holder.ask(DETAILS, group))),
      (await holder.ask(`${OPERATION}/exportInsureds`, group)).success,
    ];
    expect(await found('policies', {}, holder)).toEqual([expect.stringMatching(/^ref_/)]);
    expect(await seen()).toEqual([false, false, false, false]);
    await holder.prove(group.policyId);
    expect(await seen()).toEqual([true, true, true, true]);
  });
});

test('the details tell what happened, and the statement what it cost', async () => {
  const { history } = await ok(seller.ask(DETAILS, group));
  expect(history.map(({ event, amount = '' }) => `${event}${amount}`).sort()).toEqual(
    ['created', 'underwritten', 'paid384', 'issued', 'paid24', 'endorsed'].sort(),
  );
  expect((await ok(seller.ask(DETAILS, endorsement))).changes).toEqual(endorsement.lines);
  expect(await ok(seller.ask('/api/authorization/queryBalance', {}))).toMatchObject({
    balance: 100_000 - 408,
    items: [
      { cause: 'payment', amount: -24, policyId: endorsement.policyId },
      { cause: 'payment', amount: -384, policyId: group.policyId },
      { cause: 'transfer', amount: 100_000 },
    ],
  });
  expect(await ok(seller.ask('/api/authorization/queryCorporationList'))).toMatchObject([
    { name: COMPANY.name },
  ]);
});

describe('an export', () => {
  const bytesOf = async (asking) => new Uint8Array(await (await asking).arrayBuffer());
  const sheetOf = (bytes) => Object.values(XLSX.read(bytes).Sheets)[0];
  const rowsOf = (bytes) => XLSX.utils.sheet_to_json(sheetOf(bytes));
  const lastLogged = async () =>
    (await ok((await logIn(server, 'operator')).ask('/api/operator/queryDesk', {}))).exports[0];

  test('of a list follows its filter, keeps text as text, and is logged', async () => {
    const to = `${server.url}/api/authorization/exportList?kind=policies&utm=%3Dmail`;
    const bytes = await bytesOf(fetch(to, { method: 'POST', headers: seller.headers }));
    expect(rowsOf(bytes)).toMatchObject([
      { 保单号: trip.policyNo, 状态: '待生效', 保费: 588, utm_source: '=mail' },
    ]);
    expect(Object.values(sheetOf(bytes)).some((cell) => cell.f)).toBe(false);
    expect(await lastLogged()).toMatchObject({
      by: 'seller demo',
      what: 'policies',
      subjects: ['× 1'],
    });
  });

  test('of a policy’s people has everyone who was ever covered, and is logged', async () => {
    const link = await ok(seller.ask(`${OPERATION}/exportInsureds`, group));
    const rows = rowsOf(await bytesOf(fetch(link)));
    expect(rows.map((row) => `${row.证件号码} ${row.终止日} ${row.保费}`).sort()).toEqual([
      ...MEMBERS.slice(1).map(({ idNumber }) => `${idNumber} 2028-01-31 96`),
      `${JOINER.idNumber} 2028-01-31 120`,
    ]);
    expect(await lastLogged()).toMatchObject({
      what: 'exportInsureds',
      subjects: [group.policyNo],
    });
  });

  test.each([
    ['exportPolicy', 2],
    ['exportOriginalPolicy', 2],
    ['exportInsureds', 2],
    ['exportInvoice', 0],
  ])('by %s is a zip of %i files, and names the policies with none', async (type, count) => {
    const policyNos = [group.policyNo, trip.policyNo];
    const started = await ok(
      seller.ask(`/api/authorization/batchOperation/${type}`, { policyNos }),
    );
    const { url, ...progress } = await until(
      () => seller.ask('/api/authorization/queryBatchOperation', started),
      (now) => now.url,
    );
    expect(progress).toMatchObject({ done: 2, total: 2, missing: policyNos.slice(count) });
    expect(Object.keys(unzipSync(await bytesOf(fetch(url))))).toEqual(
      policyNos.slice(0, count).map((policyNo) => expect.stringContaining(policyNo)),
    );
    expect(await lastLogged()).toMatchObject({ what: type, subjects: policyNos });
  });
});

test('a refund account is checked, shown masked, and the holder is told', async () => {
  const { policyNo } = group;
  const change = (bank, accountNo) =>
    seller.ask('/api/policy/changeBank', { policyNo, bank, accountNo });
  expect(await ok(seller.ask('/api/policy/queryBank', { policyNo }))).toBeNull();
  expect(Object.keys(problemsOf(await change(' ', '12')))).toEqual(['bank', 'accountNo']);
  const shown = await ok(change('招商银行', '6200 0000 1111 2222'));
  expect(shown).toMatchObject({
    accountName: COMPANY.name,
    accountNo: expect.stringMatching(/\*/),
  });
  expect(await ok(seller.ask('/api/policy/queryBank', { policyNo }))).toEqual(shown);
  expect(await ok(seller.ask('/api/bank/queryBankInfos', { policyNo }))).toEqual([shown]);
  expect(await ok(seller.ask('/api/invoice/queryTicketInfo', { policyNo }))).toEqual({
    ...{ title: COMPANY.name, taxNumber: COMPANY.idNumber, bank: '招商银行' },
  });
  await expect.poll(async () => (await server.outbox(COMPANY.email)).join()).toContain('招商银行');
});

test('a price is adjusted within its band, for that list alone, and later joiners share it', async () => {
  const wanted = await order(staff(3, 20));
  const { policyId, token, ask } = await place(server, wanted, DRAFT);
  const adjust = (percent, revision = 1) =>
    seller.ask('/api/salSimpleQuotation/adjustPrice', { policyId, revision, percent });
  const details = () => ok(seller.ask(DETAILS, { policyId }));
  for (const percent of [84, 121]) expect((await adjust(percent)).returnMsg).toContain('85%');
  await ok(adjust(85));
  expect(await details()).toMatchObject({ totalPremium: 244.8, priceBand: { percent: 85 } });

  const salPolicy = { ...wanted.salPolicy, policyId, totalPremium: 244.8 };
  const longer = { ...wanted, salPolicy, salInsuredList: staff(4, 20) };
  expect((await server.ask('/api/policy/saveOrder', longer, token)).content.totalPremium).toBe(384);
  await ok(server.ask(DRAFT, longer, token));
  expect((await details()).totalPremium).toBe(384);
  expect((await adjust(90)).returnCode).toBe('1004');
  await ok(adjust(90, 2));

  const { agreedMaterialIds } = salPolicy;
  await ok(ask('/api/policy/placeQuotation', { agreedMaterialIds, totalPremium: 345.6 }));
  expect((await adjust(85, 3)).returnCode).toBe('1004');
  await pay(server, policyId);
  expect(await booked(server, policyId)).toEqual([34_560]);
  const { policyNo } = await until(
    () => seller.ask(DETAILS, { policyId }),
    (now) => now.policyNo,
  );
  const change = { policyNo, effectiveDate: '2027-02-01', salInsuredList: staff(1, 24) };
  expect((await endorse(server, seller, change)).totalPremium).toBe(86.4);
});

test('an application is cancelled and deleted, unless it turns out to be paid', async () => {
  const ask = (path, { policyId }) => seller.ask(`/api/authorization/${path}`, { policyId });
  const unpaid = await place(server, await order(staff(3, 30)));
  expect((await ask('deleteOrder', unpaid)).returnCode).toBe('1004');
  expect(await ok(ask('policyOperation/beforeCancelTB', unpaid))).toEqual({ isCancellable: true });
  await ok(ask('policyOperation/cancelTB', unpaid));
  expect(await found('orders', { status: 'closed' })).toEqual([unpaid.policyId]);
  await ok(ask('deleteOrder', unpaid));
  expect(await found('orders', { status: 'closed' })).toEqual([]);

  await server.misbehave({ gateway: 'silent' });
  const paid = await place(server, await order(staff(3, 40)));
  await payAtCashier((await ok(startPayment(server, paid.policyId))).payUrl);
  expect(await statusOf(server, paid.policyId)).toBe('unpaid');
  expect((await ask('policyOperation/cancelTB', paid)).returnMsg).toContain('已支付');
  expect((await ask('deleteOrder', paid)).returnCode).toBe('1004');
});

test('pages of twenty miss nothing and repeat nothing', async () => {
  const wanted = await order(staff(3, 50), { holder: { ...COMPANY, name: '分页有限公司' } });
  const made = [];
  while (made.length < 21) made.unshift((await place(server, wanted, DRAFT)).policyId);
  const page = (page) => ok(seller.ask(LISTS.quotations, { search: '分页', page }));
  const pages = [await page(1), await page(2)];
  expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, false]);
  expect(pages.flatMap(({ items }) => items.map(({ policyId }) => policyId))).toEqual(made);
  await ok(seller.ask(`/api/salSimpleQuotation/delQuotation/${made[0]}`, {}));
  expect((await page(1)).hasMore).toBe(false);
});
