import { addDays, termEnd } from '@baodan/validators';
import { describe, expect, test } from 'vitest';
import { booked, statusOf } from '../../testing/books';
import {
  atItsPrice,
  buy,
  FAMILY,
  familyOrder,
  payAtCashier,
  pdfPages,
  problemsOf,
  SAVE,
  saveOrder,
  startPayment,
  unpaidOrder,
} from '../../testing/sale';
import { editedProducts, useServer } from '../../testing/test-server';

// The sample products as they are, with their rule against repeated cover.
const server = useServer({ BAODAN_PRODUCTS_DIR: '' });

const [LIN, SHEN, CHILD] = FAMILY;
const trip = (startDate, days = 12) => ({ startDate, endDate: addDays(startDate, days - 1) });

async function refusalOf(changes) {
  const reply = await server.ask(
    SAVE,
    await familyOrder(server, await atItsPrice(server, changes)),
  );
  return reply.success ? {} : problemsOf(reply);
}

describe('other cover', () => {
  test('is found by ID, by name and birth date or by passport, in any travel product, and only once paid', async () => {
    await saveOrder(server);
    await buy(server);
    const overlaps = { 'salInsuredList[0].idNumber': 'cover.overlaps' };
    const again = (person, policy = trip('2027-02-14')) => refusalOf({ policy, insured: [person] });
    const byPassport = { ...LIN, name: 'LIN XIAOTANG', idType: '2', idNumber: LIN.passportNumber };

    expect(await again({ ...SHEN, name: '沈改名', birthDate: '1990-01-01' })).toEqual(overlaps);
    expect(await again({ ...SHEN, idNumber: 'E00000001', passportNumber: '' })).toEqual(overlaps);
    expect(await again(byPassport)).toEqual(overlaps);
    expect(
      await again(LIN, {
        ...trip('2027-01-23'),
        productCode: 'HAILAN-TRAVEL',
        planCode: 'schengen',
      }),
    ).toEqual(overlaps);
    expect(await again(LIN, trip('2027-02-15'))).toEqual({});
  });

  test('is not a namesake’s, who has the same birthday and another resident ID', async () => {
    const policy = trip('2027-03-10');
    await buy(server, await atItsPrice(server, { policy, insured: [LIN] }));
    const namesake = {
      ...LIN,
      idNumber: '11010119900307002X',
      passportNumber: 'E00000002',
      relationship: '99',
    };
    expect(await refusalOf({ policy, insured: [namesake] })).toEqual({});
  });

  test('is found under the 15 digits that an older resident ID had', async () => {
    const policy = trip('2027-05-01');
    await buy(server, await atItsPrice(server, { policy, insured: [LIN] }));
    const byOldCard = {
      ...LIN,
      idNumber: LIN.idNumber.slice(0, 6) + LIN.idNumber.slice(8, 17),
      passportNumber: 'E00000003',
      relationship: '99',
    };
    expect(await refusalOf({ policy, insured: [byOldCard] })).toEqual({
      'salInsuredList[0].idNumber': 'cover.overlaps',
    });
  });

  test('of two orders that race, one is insured and the other refunded', async () => {
    const changes = { policy: trip('2027-04-01') };
    const [third, ...both] = [
      await saveOrder(server, changes),
      await unpaidOrder(server, changes),
      await unpaidOrder(server, changes, '28'),
    ];
    await Promise.all(both.map(({ payUrl }) => payAtCashier(payUrl, { notification: 'silent' })));
    await Promise.all(
      both.map(({ policyId }) => server.ask('/api/taikang/payNotice', { policyId })),
    );
    const ends = () =>
      Promise.all(
        both.map(
          async ({ policyId }) =>
            `${await statusOf(server, policyId)} ${await booked(server, policyId)}`,
        ),
      );
    await expect
      .poll(async () => (await ends()).sort())
      .toEqual(['issued 58800', 'refunded 58800,-58800']);
    expect((await startPayment(server, third.policyId)).returnMsg).toContain('同一旅程限投一份');
  });

  test('counts towards a child’s cap', async () => {
    const policy = trip('2027-06-01');
    await buy(server, await atItsPrice(server, { policy, insured: [CHILD] }));
    await server.context.db.execute(
      "update orders set cover_kind = 'medical' where start_date = '2027-06-01'",
    );
    expect(await refusalOf({ policy, insured: [CHILD] })).toEqual({
      'salInsuredList[0].idNumber': 'cover.minorCap',
    });
  });
});

test('a company insures its staff, and its invoice must be its own', async () => {
  const holder = {
    holderType: 'C',
    name: '示例科技有限公司',
    idType: '03',
    idNumber: '91310104MA1FR0000X',
    contactName: '林晓棠',
  };
  const invoice = {
    invoiceType: 'special',
    title: '别家有限公司',
    taxNumber: holder.idNumber,
    email: 'finance@example.com',
  };
  const changes = { holder, insured: [{ ...SHEN, relationship: '99' }] };
  expect(
    await refusalOf({
      ...changes,
      holder: { ...holder, contactName: '' },
      policy: { ...trip('2027-07-01'), invoice },
    }),
  ).toEqual({
    'salPolicyHolder.contactName': 'name.required',
    'salPolicy.invoice.title': 'invoice.holderOnly',
  });
  const policy = { ...trip('2027-07-01'), departureCity: '上海', visaCity: '杭州' };
  const { pdfUrl } = await buy(server, await atItsPrice(server, { ...changes, policy }));
  expect((await pdfPages(pdfUrl))[0]).toMatch(/示例科技有限公司.*上海.*杭州/);
});

test('an annual plan lasts a year, and a year abroad needs its conditions affirmed', async () => {
  const startDate = '2028-01-05';
  const policy = {
    productCode: 'YEAR-ABROAD',
    planCode: 'posted',
    startDate,
    endDate: termEnd(startDate, 12),
  };
  const foreigner = { ...SHEN, name: 'Maria Kovac', pinyin: '', idType: '10' };
  expect(
    await refusalOf({ policy: { ...policy, endDate: '2028-06-01' }, insured: [foreigner] }),
  ).toEqual({
    'salPolicy.endDate': 'endDate.notTerm',
    'salPolicy.residency': 'residency.short',
    'salPolicy.employment': 'employment.required',
  });
  expect(
    await refusalOf({
      policy: { ...policy, affirms: ['residency', 'employment'] },
      insured: [foreigner],
    }),
  ).toEqual({});
});

test('the PDF gives a person of 85 a quarter of the sums', async () => {
  const policy = { ...trip('2027-09-01'), productCode: 'HAILAN-TRAVEL', planCode: 'schengen' };
  const { pdfUrl } = await buy(
    server,
    await atItsPrice(server, { policy, insured: [{ ...SHEN, birthDate: '1942-01-01' }] }),
  );
  expect((await pdfPages(pdfUrl))[1]).toContain('Accidental death 75,000');
});

test('the samples have every age range of the specification, and the best seller ranks first', async () => {
  const { content } = await server.ask('/api/product/queryChannelProducts?channelId=39726');
  const ranges = content.map(
    ({ ageRule: { minDays, minYears, maxYears } }) =>
      `${minDays ? `${minDays}d` : minYears}-${maxYears}`,
  );
  expect(ranges.sort()).toEqual([
    '1-80',
    '12-40',
    '12-60',
    '12-90',
    '14d-90',
    '18-65',
    '28d-80',
    '60d-60',
    '60d-80',
    '60d-80',
    '60d-90',
  ]);
  expect(
    content
      .toSorted((a, b) => a.salesRank - b.salesRank)
      .slice(0, 2)
      .map(({ productCode }) => productCode),
  ).toEqual(['TRAVEL-VISA', 'HAILAN-TRAVEL']);
});

test('a product that leaves other cover to its insurer sells the same trip twice', async () => {
  await server.restart({ BAODAN_PRODUCTS_DIR: await editedProducts() });
  expect(await refusalOf({})).toEqual({});
});
