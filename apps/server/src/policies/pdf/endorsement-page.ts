import type { Compiled } from '../../catalogue/products/product';
import { chinaTime, coverStart } from '../../platform/china-time';
import { toYuan } from '../../platform/money';
import type { Sheet } from '../../platform/pdf/sheet';
import { spacedOrderNo } from '../../sales/orders/order-no';
import type { Order, OrderInsured } from '../../sales/orders/tables';
import { amount, field, heading, paragraph } from '../../sales/pdf/blocks';
import { peopleTable } from './people-table';

/** What an endorsement changes. One from 0.1.0 may have no `change`, and then lists everyone. */
export function drawChange(
  sheet: Sheet,
  product: Compiled,
  order: Order,
  joiners: OrderInsured[],
): void {
  const { leavers = [], refundFen = 0, renamed = [], trip } = order.change ?? {};
  field(sheet, '批单号  Endorsement no.', order.id);
  field(sheet, '订单编号  Order no.', spacedOrderNo(order.orderNo));
  field(sheet, '投保人  Policyholder', order.holder.name);
  field(
    sheet,
    '生效时间  Effective from',
    chinaTime(coverStart(order.startDate, order.paidAt), 'YYYY-MM-DD HH:mm'),
  );
  field(
    sheet,
    refundFen > 0 ? '退费  Refund' : '加费  Premium',
    `CNY ${amount(toYuan(refundFen || order.totalFen), 2)}`,
  );
  if (trip) {
    const { was } = trip;
    field(sheet, '原保险期间  Period before', `${was.startDate} – ${was.endDate}`);
    field(sheet, '现保险期间  Period now', `${order.startDate} – ${order.endDate}`);
  }
  for (const { idNumber, name, pinyin = '' } of renamed)
    field(sheet, '姓名更正为  Name corrected to', `${name}  ${pinyin}  ${idNumber}`);
  peopleTable(sheet, product, joiners, {
    title: order.change && !trip ? '增加  Joining' : undefined,
  });
  const cells = (name: string, number: string, refund: string) => [
    { text: name },
    { text: number, share: 0.51 },
    { text: refund, share: 0.18, align: 'right' as const },
  ];
  const drawHead = () =>
    heading(sheet, ...cells('减少  Leaving', '证件号码  ID no.', '退费  Refund'));
  for (const [at, { name, idNumber, refundFen }] of leavers.entries()) {
    if (at === 0) drawHead();
    else sheet.keepRoom(50, drawHead);
    sheet.row(cells(name, idNumber, amount(toYuan(refundFen), 2)), { rule: true });
  }
  paragraph(sheet, {
    zh: '除上述变更外，保单其他内容不变。',
    en: 'The rest of the policy stands as it was.',
  });
}
