// Run by the list workers. See `lists/workers.ts`.
import type { Sheet } from '@baodan/validators/lists';
import { gunzipSync } from 'node:zlib';
import type { Localized } from '../../platform/localized';
import { openWorkbook, splitPlainly } from '../../platform/sheets/open-workbook';
import { Unreadable, type Outcome } from '../../platform/sheets/unreadable';
import { MAX_UNPACKED_BYTES, unpack } from '../../platform/sheets/workbook/unpack';
import { isAlipayHeader, readAlipayBill } from './alipay';
import { BadBill, type ReadBill } from './bill';
import { hasHeading, rowsOf, type Row } from './rows';
import { isWechatHeader, readWechatBill } from './wechat';

export interface BillTask {
  bytes: Uint8Array;
  /** The day that it is meant to be of, which settles a date that can be read in two ways. */
  day?: string | undefined;
}

function damaged(error: unknown): never {
  if (error instanceof Unreadable) throw error;
  throw new BadBill(
    '压缩包已损坏或过大，无法打开。请重新下载，或解压后上传其中的明细',
    'The archive is damaged or too large. Download it again, or unpack it and upload the details.',
  );
}

/** What an archive holds, or else the file itself. Names are of no use: Alipay's are in GBK, and do not say so. */
async function filesIn(bytes: Buffer): Promise<Buffer[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature.startsWith('1f8b'))
    return [gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES })];
  if (signature !== '504b0304') return [bytes];
  const files = await unpack(bytes);
  if ('[Content_Types].xml' in files || 'content.xml' in files) return [bytes];
  return Object.entries(files).flatMap(([name, file]) =>
    /\.(?:csv|txt|xlsx?)$/i.test(name) && !name.startsWith('__MACOSX') ? [file] : [],
  );
}

function billsIn(rows: Row[], day: string | undefined): ReadBill[] {
  const headers = rows.flatMap((row, at) =>
    isWechatHeader(row) || isAlipayHeader(row) ? { row, at } : [],
  );
  return headers.map(({ row, at }, place) => {
    const below = rows.slice(at + 1, headers[place + 1]?.at);
    return isWechatHeader(row)
      ? readWechatBill(row, below, day)
      : readAlipayBill(row, below, rows.slice(headers[place - 1]?.at, at), day);
  });
}

/** The providers give other files beside the trade bill, and they are easily taken for it. */
function notABill(rows: Row[]): BadBill {
  const has = (...names: string[]) =>
    rows.some((row) => names.some((name) => hasHeading(row, name)));
  if (has('资金流水单号', '账务流水号', '#支付宝账务汇总查询'))
    return new BadBill(
      '这是资金账单（账务明细）。请上传微信支付的“交易账单”，或支付宝的“业务明细”',
      'This is a bill of fund flows. Upload WeChat Pay’s trade bill (交易账单), or Alipay’s 业务明细.',
    );
  if (has('#支付宝业务汇总查询'))
    return new BadBill(
      '这是支付宝账单的汇总，没有明细。请上传整个压缩包，或其中的“业务明细”',
      'This is only the summary of Alipay’s bill. Upload the whole zip, or the file 业务明细 in it.',
    );
  if (JSON.stringify(rows.slice(0, 8)).match(/\?{4}|\ufffd|鍗曞彿|浜ゆ槗/))
    return new BadBill(
      '文件里的中文已变成乱码，多半是另存时编码丢失。请上传从商户平台下载的原文件',
      'Its Chinese is garbled, most likely by being saved again in another encoding. Upload the file as the provider gave it.',
    );
  return new BadBill(
    '这不是微信支付或支付宝的交易账单：没有找到“微信订单号”或“支付宝交易号”列',
    'This is no trade bill of WeChat Pay or Alipay. It has no column 微信订单号 or 支付宝交易号.',
  );
}

async function read({ bytes, day }: BillTask): Promise<ReadBill[]> {
  const sheets: Sheet[] = [];
  for (const file of await filesIn(Buffer.from(bytes)).catch(damaged))
    sheets.push(...(await openWorkbook(file, splitPlainly)));
  if (sheets.some(({ isCut }) => isCut)) throw new Unreadable('list.tooMany');
  const tables = sheets.map(rowsOf);
  const bills = tables.flatMap((rows) => billsIn(rows, day));
  if (bills.length === 0) throw notABill(tables.flat());
  return bills;
}

/** Every bill in a file, however it is packed or has been saved, or why there is none. */
export async function readBills(
  task: BillTask,
): Promise<Outcome<ReadBill[]> | { words: Localized }> {
  try {
    return { value: await read(task) };
  } catch (error) {
    if (error instanceof BadBill) return { words: error.words };
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}
