import { exportCertificate } from '@baodan/api-client';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { policies, policyInsured } from '../../sales/cover/tables';
import { orderInsured } from '../../sales/orders/tables';
import { lookUp, OPERATION } from '../../testing/holder';
import { partnerOf } from '../../testing/partner';
import {
  COMPANY,
  endorse,
  LISTS,
  logIn,
  membersOf,
  ok,
  orderOf,
  pay,
  policyOf,
  staff,
  submitChange,
} from '../../testing/portal.js';
import { pdfPages, textAt } from '../../testing/sale';
import { rawRows } from '../../testing/stored.js';
import { useServer } from '../../testing/test-server';
import { watchWrites } from '../../testing/written.js';
import { keepBeside } from '../verification/codes';

const server = useServer();
let operator;
beforeAll(async () => void (operator = await logIn(server, 'operator')));

let used = 0;
const hire = (count) => staff(count, (used += count) - count);

function spyOn(object, method) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const swapOn = async (policyNo, joiner?, effectiveDate = '2027-03-01') => ({
  ...{ policyNo, effectiveDate, salInsuredList: [joiner] },
  leaverIds: [(await membersOf(operator, policyNo, effectiveDate))[0].memberId],
});

async function swapped() {
  const [insured, [joiner]] = [hire(4), hire(1)];
  const order = await orderOf(server, await logIn(server), 'GROUP-ACCIDENT', { insured });
  const sold = await policyOf(server, order);
  const made = await endorse(server, operator, await swapOn(sold.policyNo, joiner));
  return { ...sold, insured, joiner, made };
}

const whole = (policyNo, login = operator) => login.ask(`${OPERATION}/exportPolicy`, { policyNo });
const addressIn = (text) => /http:\S+\/v\/\w+/.exec(text)[0];
const stateAt = async (url) => /data-state="(\w+)"/.exec(await (await fetch(url)).text())[1];

test('no change opens, prints or writes more on a policy of 300 than on one of 30', async () => {
  const partner = partnerOf(server);
  const opened = [policyInsured, orderInsured].map((table) =>
    spyOn(table.details, 'mapFromDriverValue'),
  );
  const print = spyOn(server.context.printer, 'print');

  async function costsWith(count) {
    const [insured, [first, second]] = [hire(count), hire(2)];
    const trip = {
      product: 'GROUP-ACCIDENT',
      startDate: '2027-02-01',
      endDate: '2028-01-31',
      destinations: undefined,
    };
    const holder = { ...COMPANY, mobile: `138000${String(count).padStart(5, '0')}` };
    const {
      id,
      policies: [{ policyNo }],
    } = await partner.buy({ trip, holder, insured });
    const swap = await swapOn(policyNo, first);
    const written = await watchWrites((text) => rawRows(server, text));
    for (const spy of [...opened, print]) spy.mockClear();

    await endorse(server, operator, swap);
    const change = { add: [second], remove: [insured[1].idNumber] };
    for (const preview of [true, false])
      expect(
        (await partner.post(`/orders/${id}/changes`, { ...change, preview })).body.difference,
      ).toBe(0);
    const own = await lookUp(server, holder.mobile, holder.idNumber);
    await own.prove(id);
    const names = [{ idNumber: insured[2].idNumber, name: '江闻笛' }];
    await ok(own.ask('/api/policy/correctPolicy', { policyNo, names }));
    return {
      opened: opened.map(({ mock }) => mock.calls.length),
      printed: print.mock.calls.map(([{ steps }]) => steps.length),
      bytes: (await written()).bytes,
    };
  }

  const [few, many] = [await costsWith(30), await costsWith(300)];
  expect(few.printed).toHaveLength(3);
  expect(Math.min(...few.opened)).toBeGreaterThan(0);
  expect(many).toMatchObject({ opened: few.opened, printed: few.printed });
  // The search entry of 300 people alone has more than this.
  expect(many.bytes - few.bytes).toBeLessThan(10_000);
});

test('the whole policy is drawn once, on demand, as it was when the endorsement took effect', async () => {
  const { policyNo, pdfUrl, insured, joiner, made } = await swapped();
  const short = await textAt(operator.ask('/api/authorization/orderPdf', made));
  expect(short).toMatch(new RegExp(`${joiner.idNumber}.*${insured[0].idNumber}`));
  expect(short).not.toContain(insured[1].idNumber);
  const [link] = /http:\S+\/p\/\w+/.exec((await server.outbox(COMPANY.email)).at(-1));

  // This one is paid for, and not yet in effect.
  await server.misbehave({ insurer: 'slow' });
  const later = await submitChange(operator, {
    policyNo,
    effectiveDate: '2027-04-01',
    salInsuredList: hire(1),
  });
  await pay(server, later.policyId);

  const print = spyOn(server.context.printer, 'print');
  const urls = [
    pdfUrl,
    link,
    ok(whole(policyNo)),
    ok(operator.ask(exportCertificate.paths[0], { policyNo })),
  ];
  const texts = await Promise.all(urls.map(async (url) => (await pdfPages(await url)).join(' ')));
  expect(new Set([...texts, await textAt(whole(policyNo))]).size).toBe(1);
  expect(print).toHaveBeenCalledOnce();
  expect(texts[0]).toMatch(new RegExp(`CNY 384\\.00.*${insured[1].idNumber}.*${joiner.idNumber}`));
  expect(addressIn(texts[0])).toBe(addressIn(short));
  expect(await stateAt(addressIn(short))).toBe('notBegun');

  // As a second server would, that had drawn it at the same time.
  const { db } = server.context;
  const [{ pdfId }] = await db.select().from(policies).where(eq(policies.policyNo, policyNo));
  const kept = await keepBeside(db, pdfId, 'wholeId', {
    name: 'late.pdf',
    type: 'application/pdf',
    bytes: Buffer.from('late'),
  });
  expect(await ok(whole(policyNo))).toContain(kept);
  expect(await textAt(whole(policyNo))).toBe(texts[0]);
});

test('a later change replaces the document, and the search finds the policy once by any joiner', async () => {
  const { policyNo, joiner } = await swapped();
  const before = await textAt(whole(policyNo));
  const [next] = hire(1);
  await endorse(server, operator, await swapOn(policyNo, next, '2027-05-01'));
  expect(await stateAt(addressIn(before))).toBe('replaced');

  server.now = new Date('2027-06-01T02:00:00Z');
  const login = await logIn(server, 'operator');
  expect(await textAt(whole(policyNo, login))).toMatch(
    new RegExp(`Date of issue 2027-01-10.*${next.idNumber}`),
  );
  for (const search of [joiner.idNumber, next.idNumber, policyNo])
    for (const list of [LISTS.policies, LISTS.orders])
      expect((await ok(login.ask(list, { search }))).items).toMatchObject([{ policyNo }]);
});

test('a dependant whose row has no index of their employee still has to leave with them', async () => {
  const [employee, child, ...others] = hire(5);
  const insured = [employee, { ...child, dependantOf: employee.idNumber }, ...others].map(
    (one) => ({ ...one, occupationCode: undefined }),
  );
  const policy = { tiers: [{ name: '全员', planCode: 'standard', options: [] }] };
  const order = await orderOf(server, await logIn(server), 'MGU-ZHX', { policy, insured });
  const { policyNo } = await policyOf(server, order);
  await rawRows(server, `update policy_insured set details = details - 'dependantOf'`);
  const change = { ...(await swapOn(policyNo)), salInsuredList: [] };
  await expect(submitChange(operator, change)).rejects.toThrow(child.name);
});
