import { toFen } from '../../platform/money';
import { noSummary, requireTotal, type ReadBill, type ReadLine } from './bill';
import { columnsOf, hasHeading, sumOf, type Columns, type Row } from './rows';

const COUNT = '总交易单数';

/** Each total, by its present name and an older one, with the column that it adds up. */
const TOTALS = {
  应结订单总金额: '应结订单金额',
  总交易额: '总金额',
  订单总金额: '订单金额',
  退款总金额: '退款金额',
  总退款金额: '退款金额',
  申请退款总金额: '申请退款金额',
  手续费总金额: '手续费',
};

/** A payment that was revoked has a second line, which takes it back. */
const TAKEN_BACK = ['REFUND', 'REVOKED'];

export const isWechatHeader = (row: Row) => hasHeading(row, '微信订单号');

function partsOf({ find }: Columns): ReadBill['parts'] {
  if (find('退款申请时间')) return ['refunds'];
  return find('商户退款单号') ? ['payments', 'refunds'] : ['payments'];
}

function readLine(row: Row, columns: Columns, expectedDay: string | undefined): ReadLine {
  const { need, text, yuan, id } = columns;
  const state = text(row, need('交易状态')).toUpperCase();
  const isRefund = TAKEN_BACK.includes(state);
  if (!isRefund && state !== 'SUCCESS')
    throw columns.unreadable(row, '交易状态', '无法识别', 'is neither SUCCESS nor REFUND');
  // The settled amounts leave out coupons, so they count only in an older bill, which has no others.
  const amount = isRefund ? need('申请退款金额', '退款金额') : need('订单金额', '总金额');
  return {
    // In a bill of refunds alone, 交易时间 is when the order was paid.
    day: columns.day(
      row,
      columns.find('退款申请时间') ?? need('交易时间'),
      (day) => day === expectedDay,
    ),
    paymentId: id(row, need('商户订单号')),
    refundId: isRefund ? id(row, need('商户退款单号')) : '',
    tradeNo: columns.shownId(row, '微信订单号'),
    amountFen: Math.abs(toFen(yuan(row, amount))),
    feeFen: toFen(yuan(row, need('手续费'))),
  };
}

/** A trade bill of the kind ALL, SUCCESS or REFUND: a header, lines, and a summary with a header of its own. */
export function readWechatBill(header: Row, below: Row[], expectedDay?: string): ReadBill {
  const columns = columnsOf(header);
  const end = below.findIndex((row) => hasHeading(row, COUNT));
  const [names, summary] = end < 0 ? [] : below.slice(end);
  if (!names || !summary) throw noSummary();
  const [rows, totals] = [below.slice(0, end), columnsOf(names)];
  const lines = rows.map((row) => readLine(row, columns, expectedDay));
  requireTotal(COUNT, totals.yuan(summary, COUNT), rows.length);
  for (const [total, column] of Object.entries(TOTALS))
    if (totals.find(total) && columns.find(column))
      requireTotal(total, totals.yuan(summary, total), sumOf(rows, columns, column));
  // Lines pasted below the summary have none of their own.
  if (
    below
      .slice(end + 2)
      .some((row) => columns.text(row, '商户订单号') && columns.text(row, '交易状态'))
  )
    throw noSummary();
  const merchant = columns.need('商户号');
  return {
    gateway: 'wechat',
    merchantIds: [...new Set(rows.map((row) => columns.id(row, merchant)))],
    parts: partsOf(columns),
    days: [...new Set(lines.map(({ day }) => day))].sort(),
    lines,
  };
}
