import { addDays, startOfChinaDate } from '@baodan/validators';
import type { CP$Module } from '@e965/xlsx/dist/cpexcel.full.mjs';
import { zipSync } from 'fflate';
import { chinaTime } from '../../platform/china-time';
import { feeOf, totalOf, type DayBook, type Entry } from '../bills/entries';
import { ALIPAY_ACCOUNT } from './account';
import { writeAmount, writeTime } from './notification';

const ACCOUNT = `${ALIPAY_ACCOUNT.sellerId}0156`;
const GBK = 936;

const DETAILS =
  '支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,订单金额（元）,商家实收（元）,支付宝红包（元）,集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,券名称,商家红包消费金额（元）,卡消费金额（元）,退款批次号/请求号,服务费（元）,分润（元）,备注';
const SUMMARY =
  '门店编号,门店名称,交易订单总笔数,退款订单总笔数,订单金额（元）,商家实收（元）,支付宝优惠（元）,商家优惠（元）,卡消费金额（元）,服务费（元）,分润（元）,实收净额（元）';

const signed = ({ refundNo, amountFen }: Entry) => (refundNo ? -amountFen : amountFen);
const midnight = (day: string) => chinaTime(startOfChinaDate(day), 'YYYY年MM月DD日 HH:mm:ss');

function lineOf(entry: Entry): string {
  const { trade, refundNo, at } = entry;
  const [amount, fee] = [writeAmount(signed(entry)), writeAmount(-feeOf(entry))];
  return [
    ...[`${trade.transactionId}\t`, `${trade.outTradeNo}\t`, refundNo ? '退款\t' : '交易\t'],
    ...[trade.description.replace(/[,"\r\n]/g, ' '), writeTime(at), writeTime(at)],
    `\t,\t,\t,\t,*客(138****00)\t,${amount},${amount},0.00,0.00,0.00,0.00,0.00,,0.00\t,0.00`,
    `${refundNo ?? ''}\t,${fee},0.00,`,
  ].join();
}

/** The texts of the two files, by the ends of their names. */
function writeAlipayBill({ day, entries, isCutShort }: DayBook) {
  const rule = '-'.repeat(40);
  const file = (name: string, rows: string[], totals: string[] = []) =>
    [
      `#支付宝${name}查询`,
      `#账号：[${ACCOUNT}]`,
      `#起始日期：[${midnight(day)}]   终止日期：[${midnight(addDays(day, 1))}]`,
      `#${rule}${name}列表${rule}`,
      ...rows,
      ...(isCutShort ? [] : [`#${rule}${name}列表结束${rule}`, ...totals]),
      `#导出时间：[${midnight(addDays(day, 1))}]\r\n`,
    ].join('\r\n');
  const paid = entries.filter(({ refundNo }) => !refundNo);
  const refunded = entries.filter(({ refundNo }) => refundNo);
  const [netFen, feeFen] = [totalOf(entries, signed), totalOf(entries, feeOf)];
  const sums = [netFen, netFen, 0, 0, 0, -feeFen, 0, netFen - feeFen].map(writeAmount);
  return {
    业务明细: file(
      '业务明细',
      [DETAILS, ...entries.map(lineOf)],
      [
        `#交易合计：${paid.length}笔，商家实收共${writeAmount(totalOf(paid))}元，商家优惠共0.00元`,
        `#退款合计：${refunded.length}笔，商家实收退款共${writeAmount(-totalOf(refunded))}元，商家优惠退款共0.00元`,
      ],
    ),
    '业务明细(汇总)': file('业务汇总', [
      SUMMARY,
      `合计,,${paid.length},${refunded.length},${sums.join()}`,
    ]),
  };
}

export async function toGbk(text: string): Promise<Buffer> {
  // The library's types leave out this export.
  const { utils } = (await import('@e965/xlsx/dist/cpexcel.full.mjs')) as unknown as CP$Module;
  // A character that GBK lacks comes out as a NUL.
  return Buffer.from(utils.encode(GBK, text) as Uint8Array).map((byte) => byte || 0x3f) as Buffer;
}

/** As Alipay packs it, with names in GBK too. The library writes only UTF-8, so they go in afterwards. */
export async function zipAlipayBill(book: DayBook): Promise<Buffer> {
  const files = await Promise.all(
    Object.entries(writeAlipayBill(book)).map(async ([end, text], at) => {
      const name = await toGbk(`${ACCOUNT}_${book.day.replaceAll('-', '')}_${end}.csv`);
      return { name, standIn: `${at}`.padEnd(name.length, '_'), bytes: await toGbk(text) };
    }),
  );
  const zip = Buffer.from(
    zipSync(Object.fromEntries(files.map((one) => [one.standIn, one.bytes]))),
  );
  for (const { name, standIn } of files)
    for (const at of [zip.indexOf(standIn), zip.lastIndexOf(standIn)]) name.copy(zip, at);
  return zip;
}
