import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { toGbk } from '../../sandbox/alipay/bill';
import { alipayBill, PAID, REFUNDED, wechatBill } from '../../testing/bills';
import { workbook } from '../../testing/upload';
import { readBills } from './read-bills';

const day = '2027-01-10';
const LINES = [
  { day, paymentId: PAID, refundId: '', amountFen: 58_800, feeFen: 348 },
  { day, paymentId: PAID, refundId: REFUNDED, amountFen: 19_600, feeFen: -116 },
];

async function read(file, meant?) {
  const outcome = await readBills({ bytes: Buffer.from(await file), day: meant });
  return outcome.value ?? outcome.words?.en ?? outcome.problem.code;
}

const rowsOf = (text) =>
  text
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
const unguarded = (text) => text.replace(/[`\t]/g, '');

/** With the guards gone, Excel makes numbers of all that it can. */
const asNumbers = (text) =>
  rowsOf(unguarded(text)).map((row) =>
    row.map((cell) => (/^-?[\d.]+$/.test(cell) ? Number(cell) : cell)),
  );

/** As Excel writes a CSV: rows of one width, short dates, no trailing zeros, and powers for long numbers. */
const resaved = (text) =>
  asNumbers(text)
    .map((row) =>
      Array.from({ length: 27 }, (_, at) => row[at] ?? '')
        .map((cell) => (cell > 1e15 ? cell.toExponential(5).toUpperCase() : String(cell)))
        .map((cell) => cell.replace(/^(\d{4})-0?(\d+)-0?(\d+) 0?(\d+:\d+):\d+$/, '$1/$2/$3 $4'))
        .map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join(),
    )
    .join('\r\n');

describe.each([
  ['wechat', wechatBill(), '1900000000'],
  ['alipay', alipayBill(), '2088000000000000'],
])('a bill of %s', (gateway, text, merchantId) => {
  test.each(
    Object.entries({
      'as it came': () => text,
      'in GBK': () => toGbk(text),
      gzipped: () => gzipSync(text),
      zipped: async () =>
        zipSync({
          'a.csv': await toGbk(text),
          'b.csv': await toGbk('#支付宝业务汇总查询\r\n门店编号,门店名称'),
        }),
      'saved again in GBK': () => toGbk(resaved(text)),
      'saved again in UTF-8': () => `\ufeff${resaved(text)}`,
      'as Unicode text': () =>
        Buffer.from(`\ufeff${resaved(text).replaceAll(',', '\t')}`, 'utf16le'),
      'as xlsx': () => workbook({ 账单: rowsOf(text) }),
      'from a computer set to another region': () =>
        text
          .replaceAll(',', ';')
          .replace(/(?<=[;`]-?\d+)\./g, ',')
          .replaceAll('2027-01-10 ', '10-Jan-27 '),
      'as xlsx with numbers': () => workbook({ 说明: [['一月']], 账单: asNumbers(text) }),
      'as xls': () => workbook({ 账单: asNumbers(text) }, 'xls'),
      'with days as counts': () =>
        workbook({ 账单: asNumbers(text.replace(/2027-01-10 [\d:]+/g, '46397.9')) }),
    }),
  )('reads the same %s', async (_, save) => {
    expect(await read(save())).toMatchObject([
      {
        gateway,
        merchantIds: [merchantId],
        days: [day],
        parts: ['payments', 'refunds'],
        lines: LINES,
      },
    ]);
  });

  test('keeps the provider’s number, unless Excel has rounded it', async () => {
    const numberIn = async (file) => (await read(file))[0].lines[0].tradeNo;
    expect(await numberIn(text)).toMatch(/^\d{25}891$/);
    expect(await numberIn(resaved(text))).toBeNull();
    expect(
      await numberIn(unguarded(text).replaceAll(/(\d{15})\d{13}\b/g, '$10000000000000')),
    ).toBeNull();
  });

  test.each([
    [/no summary/, () => text.slice(0, text.indexOf(REFUNDED))],
    [/cut short or was edited/, () => text.replace(new RegExp(`.*${REFUNDED}.*\r\n`), '')],
    [/as 580, but its lines come to 500/, () => text.replace('580.00', '500.00')],
    [
      /^Line \d: “2.02701E\+27” under 商户订单号 has lost/,
      () => resaved(text.replaceAll(PAID, '2027011012345678901234567891')),
    ],
    [/“#####” under 订单金额 is not an amount/, () => text.replace('588.00', '#####')],
    [/no column 商户订单号/, () => text.replace('商户订单号', '单号')],
    [/Chinese is garbled/, () => text.replace(/\p{Script=Han}/gu, '?')],
    [/archive is damaged/, () => gzipSync(text).subarray(0, 200)],
  ])('is refused with %s', async (reason, spoil) => {
    expect(await read(spoil())).toMatch(reason);
  });
});

test('a date with its month first is read by the bill’s own period or the day meant, and otherwise refused', async () => {
  const american = (text) => text.replace(/2027-01-10 (?=\d\d:)/g, '1/10/2027 ');
  expect(await read(american(alipayBill()))).toMatchObject([{ lines: LINES }]);
  expect(await read(american(wechatBill()), day)).toMatchObject([{ lines: LINES }]);
  expect(await read(american(wechatBill()))).toContain('may be 2027-01-10 or 2027-10-01');
});

test('WeChat Pay’s bills of payments alone and, in the older layout, of refunds alone say what they cover', async () => {
  const payments = `交易时间,商户号,微信订单号,商户订单号,交易状态,应结订单金额,手续费,订单金额
${day} 09:05:11,1,42,${PAID},SUCCESS,580.00,3.48000,588.00
总交易单数,应结订单总金额,手续费总金额,订单总金额
1,580.00,3.48000,588.00`;
  const refunds = `交易时间,商户号,微信订单号,商户订单号,交易状态,总金额,退款申请时间,退款成功时间,商户退款单号,退款金额,手续费
2027-01-02 09:05:11,1,42,${PAID},REFUND,0.00,${day} 23:59:58,2027-01-11 00:00:03,${REFUNDED},196.00,-1.16000
总交易单数,总交易额,总退款金额,手续费总金额
1,0.00,196.00,-1.16000`;
  expect(await read(`${payments}\n${refunds}`)).toMatchObject([
    { parts: ['payments'], lines: [LINES[0]] },
    { parts: ['refunds'], lines: [LINES[1]] },
  ]);
});

test('Alipay’s period gives the days, with or without trades, and takes in a line from just past its end', async () => {
  const longer = alipayBill().replace('起始日期：[2027年01月10日', '起始日期：[2027年01月08日');
  const late = longer.replace('2027-01-10 23:59:58', '2027-01-11 00:00:01');
  expect(await read(late)).toMatchObject([
    { days: ['2027-01-08', '2027-01-09', day], lines: LINES },
  ]);
});

test.each([
  [
    '记账时间,微信支付业务单号,资金流水单号,业务名称\n`2027-01-10 09:05:11,`42,`43,`交易',
    /fund flows/,
  ],
  ['#支付宝账务明细查询\n账务流水号,业务流水号,商户订单号,业务类型\n1,2,3,在线支付', /fund flows/],
  ['#支付宝业务汇总查询\n门店编号,门店名称\n合计,', /only the summary/],
  ['姓名,证件号码\n林晓棠,E1', /no trade bill/],
  ['', /list.empty/],
])('another file is told apart: %j', async (file, reason) => {
  expect(await read(file)).toMatch(reason);
});
