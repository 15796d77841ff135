import { addDays, periodDays } from '@baodan/validators';
import { toFen } from '../../platform/money';
import { noSummary, requireTotal, type ReadBill, type ReadLine } from './bill';
import { columnsOf, daysIn, hasHeading, sumOf, type Columns, type Row } from './rows';

const KINDS = ['交易', '退款'];
const MOST_DAYS = 366;

export const isAlipayHeader = (row: Row) =>
  hasHeading(row, '支付宝交易号') && hasHeading(row, '业务类型');

const isRemark = ({ cells }: Row) => Boolean(cells.find(Boolean)?.startsWith('#'));

/** A spreadsheet may have parted a remark at its commas. */
const remarksIn = (rows: Row[]) => rows.filter(isRemark).map(({ cells }) => cells.join(','));

/** The groups of the last remark that fits, since another day's bill may be above this one. */
const stated = (remarks: string[], pattern: RegExp) =>
  remarks
    .flatMap((remark) => [pattern.exec(remark)?.slice(1) ?? []])
    .findLast(({ length }) => length) ?? [];

/** A period ends at 00:00:00 on the day after its last. */
function daysStated(remarks: string[]): string[] {
  const [from = '', to = ''] = stated(remarks, /起始日期:\s*\[(.*?)\].*终止日期:\s*\[(.*?)\]/);
  const [[first], [end]] = [daysIn(from), daysIn(to)];
  if (!first || !end) return [];
  const length = periodDays(first, to.includes('23:59') ? end : addDays(end, -1));
  return length > MOST_DAYS ? [] : Array.from({ length }, (_, at) => addDays(first, at));
}

/** The period decides, so a line that was finished just outside it counts for the nearest day. */
function dayOf(row: Row, columns: Columns, days: string[], expectedDay?: string): string {
  const name = columns.need('完成时间');
  const day = columns.day(row, name, (one) => one === expectedDay || days.includes(one));
  const nearest = [day, addDays(day, -1), addDays(day, 1)].find((one) => days.includes(one));
  if (nearest || days.length === 0) return nearest ?? day;
  throw columns.unreadable(row, name, '不在账单的起止日期内', 'is outside the bill’s own dates');
}

function readLine(row: Row, columns: Columns, day: string): ReadLine {
  const { need, text, yuan, id } = columns;
  const kind = text(row, '业务类型');
  if (!KINDS.includes(kind))
    throw columns.unreadable(row, '业务类型', '无法识别', 'is neither 交易 nor 退款');
  const [order, request] = [need('商户订单号'), need('退款批次号/请求号', '退款批次号')];
  return {
    day,
    paymentId: id(row, order),
    // A whole refund may be made with no number of its own.
    refundId: kind === '退款' ? id(row, text(row, request) ? request : order) : '',
    tradeNo: columns.shownId(row, '支付宝交易号'),
    amountFen: Math.abs(toFen(yuan(row, need('订单金额')))),
    // Alipay signs it as the account sees it, so what it charges is negative.
    feeFen: 0 - toFen(sumOf([row], columns, need('服务费'))),
  };
}

/** The file 业务明细: remarks that begin with `#`, around a header and its lines. */
export function readAlipayBill(
  header: Row,
  below: Row[],
  above: Row[],
  expectedDay?: string,
): ReadBill {
  const columns = columnsOf(header);
  const [before, after] = [remarksIn(above), remarksIn(below)];
  const end = below.findLastIndex((row) => remarksIn([row])[0]?.includes('退款合计'));
  if (end < 0) throw noSummary();
  // Below the summary, only what looks like a line counts, and then spoils the totals.
  const rows = below.filter(
    (row, at) => !isRemark(row) && (at < end || KINDS.includes(columns.text(row, '业务类型'))),
  );
  const days = daysStated(before);
  const lines = rows.map((row) => readLine(row, columns, dayOf(row, columns, days, expectedDay)));
  for (const kind of KINDS) {
    const [count, yuan] = stated(after, new RegExp(`${kind}合计:\\s*(\\d+)笔.*?共-?([\\d.]+)元`));
    if (!count) throw noSummary();
    const ofKind = rows.filter((row) => columns.text(row, '业务类型') === kind);
    requireTotal(`${kind}合计`, Number(count), ofKind.length);
    const found = sumOf(ofKind, columns, columns.need('商家实收'));
    requireTotal(`${kind}合计 商家实收`, Number(yuan), Math.abs(found));
  }
  return {
    gateway: 'alipay',
    // The account is the seller's id with the currency's code after it.
    merchantIds: stated(before, /账号:\s*\[?(2088\d{12})/),
    parts: ['payments', 'refunds'],
    days: days.length > 0 ? days : [...new Set(lines.map(({ day }) => day))].sort(),
    lines,
  };
}
