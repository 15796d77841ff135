import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { object, string } from 'yup';
import { toYuan } from '../../platform/money';
import { writeAmount, writeTime } from '../alipay/notification';
import { billDay, dayBook, feeOf, totalOf, type DayBook, type Entry } from '../bills/entries';
import type { Context } from '../context';
import { PAYER_OPENID, WECHAT_ACCOUNT, WECHAT_PATH } from './account';
import { WechatError } from './errors';

const writeFee = (fen: number) => toYuan(fen).toFixed(5);
const paidIn = ({ refundNo, amountFen }: Entry) => (refundNo ? 0 : amountFen);
const paidBack = ({ refundNo, amountFen }: Entry) => (refundNo ? amountFen : 0);

const COLUMNS: Record<string, string | ((entry: Entry) => string)> = {
  交易时间: ({ at }) => writeTime(at),
  公众账号ID: WECHAT_ACCOUNT.appId,
  商户号: WECHAT_ACCOUNT.merchantId,
  特约商户号: '0',
  设备号: '',
  微信订单号: ({ trade }) => trade.transactionId,
  商户订单号: ({ trade }) => trade.outTradeNo,
  用户标识: PAYER_OPENID,
  交易类型: ({ trade }) => trade.product,
  交易状态: ({ refundNo }) => (refundNo ? 'REFUND' : 'SUCCESS'),
  付款银行: 'OTHERS',
  货币种类: 'CNY',
  应结订单金额: (entry) => writeAmount(paidIn(entry)),
  代金券金额: '0.00',
  微信退款单号: ({ refundNo }) => (refundNo ? `50${refundNo.slice(0, 27)}` : '0'),
  商户退款单号: ({ refundNo }) => refundNo ?? '0',
  退款金额: (entry) => writeAmount(paidBack(entry)),
  充值券退款金额: '0.00',
  退款类型: ({ refundNo }) => (refundNo ? 'ORIGINAL' : ''),
  退款状态: ({ refundNo }) => (refundNo ? 'SUCCESS' : ''),
  商品名称: ({ trade }) => trade.description.replace(/[,\r\n]/g, ' '),
  商户数据包: '',
  手续费: (entry) => writeFee(feeOf(entry)),
  费率: '0.60%',
  订单金额: (entry) => writeAmount(paidIn(entry)),
  申请退款金额: (entry) => writeAmount(paidBack(entry)),
  费率备注: '',
};

const guarded = (cells: string[]) => cells.map((cell) => `\`${cell}`);

/** The trade bill of the kind ALL. */
export function writeWechatBill({ entries, isCutShort }: DayBook): Buffer {
  const summary = {
    总交易单数: String(entries.length),
    应结订单总金额: writeAmount(totalOf(entries, paidIn)),
    退款总金额: writeAmount(totalOf(entries, paidBack)),
    充值券退款总金额: '0.00',
    手续费总金额: writeFee(totalOf(entries, feeOf)),
    订单总金额: writeAmount(totalOf(entries, paidIn)),
    申请退款总金额: writeAmount(totalOf(entries, paidBack)),
  };
  const cellsOf = (entry: Entry) =>
    Object.values(COLUMNS).map((cell) => (typeof cell === 'string' ? cell : cell(entry)));
  const rows = [
    Object.keys(COLUMNS),
    ...entries.map(cellsOf).map(guarded),
    ...(isCutShort ? [] : [Object.keys(summary), guarded(Object.values(summary))]),
  ];
  return Buffer.from(`\ufeff${rows.map((row) => `${row.join()}\r\n`).join('')}`);
}

async function billOf({ db }: Context, day: string): Promise<Buffer> {
  const book = await dayBook(db, 'wechat', day);
  if (typeof book === 'object') return writeWechatBill(book);
  throw new WechatError(book === 'none' ? 'NO_STATEMENT_EXIST' : 'STATEMENT_CREATING');
}

const application = object({
  bill_date: billDay(),
  bill_type: string().oneOf(['ALL']),
  tar_type: string().required().oneOf(['GZIP']),
});

export async function applyForBill(context: Context, query: unknown): Promise<object> {
  const { bill_date } = application.validateSync(query);
  return {
    hash_type: 'SHA1',
    hash_value: createHash('sha1')
      .update(await billOf(context, bill_date))
      .digest('hex'),
    download_url: `${context.settings.ownUrl}${WECHAT_PATH}/v3/billdownload/file?token=${bill_date}`,
  };
}

export const downloadBill = async (context: Context, query: unknown): Promise<Buffer> =>
  gzipSync(await billOf(context, object({ token: billDay() }).validateSync(query).token));
