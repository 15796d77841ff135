import { SCHENGEN_STATES } from '@baodan/validators';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { policies, policyInsured } from '../../sales/cover/tables';
import { orders } from '../../sales/orders/tables';
import { buy, FAMILY, pdfPages, saveOrder } from '../../testing/sale';
import { useServer } from '../../testing/test-server';
import { issuePolicy } from './issue-policy';

const server = useServer();
const [, shen] = FAMILY;

const result = (policyId, headers?) =>
  server.ask('/api/policy/queryPolicyResult', { policyId }, headers);

const buyFor = (person, policy = {}) =>
  buy(server, { policy: { totalPremium: 210, ...policy }, insured: [{ ...shen, ...person }] });

test('the job issues a paid order once, however often it runs, and an unpaid one never', async () => {
  const { context } = server;
  const { policyId: orderId } = await saveOrder(server);
  const run = () => issuePolicy.run(context, { orderId });
  await run();
  expect((await result(orderId)).returnCode).toBe('1049');

  await context.db
    .update(orders)
    .set({ status: 'paid', paidAt: server.now })
    .where(eq(orders.id, orderId));
  await Promise.all([run(), run()]);
  await run();
  expect(await context.db.$count(policies, eq(policies.orderId, orderId))).toBe(1);
  const covered = await context.db
    .select()
    .from(policyInsured)
    .where(eq(policyInsured.orderId, orderId));
  expect(covered).toMatchObject(
    FAMILY.map(({ name }) => ({ name, coverStart: '2027-02-03', coverEnd: '2027-02-14' })),
  );
});

describe('the PDF', () => {
  test('gives each traveller a page with all that a visa centre asks for', async () => {
    const { pdfUrl, policyNo } = await buy(server);
    const [schedule, ...certificates] = await pdfPages(pdfUrl);
    expect(schedule).toContain('CNY 588.00');
    expect(certificates).toHaveLength(3);
    for (const [at, { name, pinyin, passportNumber }] of FAMILY.entries()) {
      const wanted = [
        ...[name, pinyin, passportNumber, policyNo],
        '2027-02-03 00:00 – 2027-02-14 24:00',
        'valid in all Schengen states',
        '全部申根国家',
        'EUR 50,000',
        'emergency hospital treatment',
        'repatriation',
        '+86 21 0000 0120',
        'SAMPLE',
      ];
      expect(wanted.filter((words) => !certificates[at].includes(words))).toEqual([]);
    }
    expect(certificates[0]).toContain('Accidental death 500,000');
    expect(certificates[2]).toContain('Accidental death 200,000');
  });

  test('keeps a certificate to one page, with a long name and every Schengen state', async () => {
    const name = 'Maria Alexandrovna Wolfeschlegel-Steinhausen de la Fuente';
    const { pdfUrl } = await buyFor(
      { name, pinyin: name.slice(2) },
      { destinations: SCHENGEN_STATES },
    );
    const page = (await pdfPages(pdfUrl)).at(-1);
    expect(page).toContain('Travel Medical Insurance Certificate');
    expect(page).toContain('Personal liability');
  });

  test('names designated beneficiaries with their shares', async () => {
    const beneficiaries = FAMILY.slice(0, 3).map((heir, at) => ({
      ...heir,
      idType: '2',
      idNumber: `E7654321${at}`,
      relationship: '99',
      percentage: at ? '33.3' : 33.4,
    }));
    const [schedule] = await pdfPages((await buyFor({ beneficiaries })).pdfUrl);
    expect(schedule).toContain('林晓棠 E76543210 33.4%');
  });

  test('halves the death and disability sums over 70, and leaves the medical sum', async () => {
    const [, page] = await pdfPages((await buyFor({ birthDate: '1955-06-01' })).pdfUrl);
    expect(page).toContain('Accidental death 250,000');
    expect(page).toContain('Accidental disability 250,000');
    expect(page).toContain('Medical expenses 500,000');
  });

  test('starts cover at payment when that is on the start date', async () => {
    const { pdfUrl } = await buyFor({}, { startDate: '2027-01-10', endDate: '2027-01-21' });
    expect((await pdfPages(pdfUrl))[1]).toContain('2027-01-10 10:00 –');
  });

  test.each([
    ['刘䶮', '刘䶮'],
    ['Łukasz Šimek', 'ŁukaszŠimek'],
    ['𠀀田', '𠀀田'],
    ['\ue863田', '[U+E863]田'],
  ])('leaves no blank in the name %s', async (name, printed) => {
    const [, page] = await pdfPages((await buyFor({ name })).pdfUrl);
    expect(page.replaceAll(' ', '')).toContain(printed);
  });
});

describe('the link to the PDF', () => {
  test('works only as signed, and for half an hour', async () => {
    const [mine, theirs] = [await buyFor({}), await buyFor({})];
    const statusOf = async (url) => (await fetch(url)).status;
    expect((await fetch(mine.pdfUrl)).headers.get('content-type')).toBe('application/pdf');
    expect(await statusOf(mine.pdfUrl.split('?')[0])).toBe(403);
    expect(await statusOf(mine.pdfUrl.replace(mine.policyNo, theirs.policyNo))).toBe(403);
    expect(await statusOf(mine.pdfUrl.replace('expires=1', 'expires=2'))).toBe(403);
    server.now = new Date('2027-01-10T02:30:00Z');
    expect(await statusOf(mine.pdfUrl)).toBe(403);
  });

  test('needs the order token from a day after issue', async () => {
    const { policyId, policyNo, orderNo, token } = await buyFor({});
    server.now = new Date('2027-01-11T02:00:00Z');
    expect((await result(policyId)).content).toEqual({ policyNo, orderNo });
    expect((await fetch((await result(policyId, token)).content.pdfUrl)).status).toBe(200);
  });
});
