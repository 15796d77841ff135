import type { exportOrderPdf } from '@baodan/api-client';
import { chinaDate } from '@baodan/validators';
import { findPlan } from '../../catalogue/products/plans';
import { chinaTime, coverStart } from '../../platform/china-time';
import { linkToFile, storeForNow } from '../../platform/files/store-file';
import type { Handler } from '../../platform/http/operation';
import { Refusal } from '../../platform/http/refusal';
import { toYuan } from '../../platform/money';
import { peopleTable } from '../../policies/pdf/people-table';
import { contractOf } from '../../policies/policies/find-policy';
import { insuredOf } from '../../sales/orders/find-order';
import { requireMayDownload } from '../../sales/orders/holder-proof';
import { onWire, priceOf } from '../../sales/orders/read-order';
import type { Order, StoredChange } from '../../sales/orders/tables';
import { visibleOrder } from '../../sales/orders/visible';
import {
  amount,
  benefitsTable,
  coverFields,
  field,
  heading,
  itemFields,
  paragraph,
} from '../../sales/pdf/blocks';
import { printText } from '../../sales/pdf/print-text';
import type { Context } from '../context';
import { logExport } from './log';

const NOT_A_POLICY = {
  zh: '本文件不是保险合同。保费以投保时的名单和费率为准，付清后保险才生效。',
  en: 'This is not a contract. The premium follows the list and the rates at the time of applying, and there is no cover until it is paid.',
};
const NOT_YET = {
  zh: '批单生效后才能下载',
  en: 'An endorsement has a document only once it has taken effect.',
};

async function printQuotation(context: Context, stored: Order) {
  const saved = await onWire(context.db, stored);
  const working = await priceOf(context, stored, saved);
  const { lines, totalFen } = working;
  const product = stored.draft
    ? context.catalogue.onSale(stored.productCode)
    : await context.catalogue.version(stored.productVersion);
  const covered = {
    product,
    plan: findPlan(product, stored.planCode),
    order: { ...stored, cover: saved.salPolicy },
  };
  const title = product.traits.hasTiers
    ? { zh: '保险建议书', en: 'Proposal' }
    : { zh: '询价单', en: 'Quotation' };
  return printText(context, { product, order: stored }, title, undefined, (sheet) => {
    field(sheet, '编号  Number', `${stored.id}  (${stored.revision})`);
    field(sheet, '日期  Date', chinaDate(context.now()));
    field(sheet, '投保人  Policyholder', stored.holder.name || '—');
    coverFields(sheet, covered);
    benefitsTable(sheet, covered);
    const cells = (what: string, count: string, premium: string) => [
      { text: what },
      { text: count, share: 0.18, align: 'right' as const },
      { text: premium, share: 0.3, align: 'right' as const },
    ];
    heading(sheet, ...cells('计费项目  Rate', '数量  Count', '保费  Premium (CNY)'));
    for (const { key, name, count, fen } of lines) {
      // A tier has one name in both languages.
      const en = key.tier ? name.en.slice(`${key.tier} · `.length) : name.en;
      sheet.row(cells(`${name.zh}  ${en}`, String(count), amount(toYuan(fen), 2)), { rule: true });
    }
    const total = cells('总保费  Total premium', '', amount(toYuan(totalFen), 2));
    sheet.row(
      total.map((cell) => ({ ...cell, weight: 'bold' as const })),
      { rule: true },
    );
    itemFields(sheet, working);
    paragraph(sheet, NOT_A_POLICY);
  });
}

async function printEndorsement(
  context: Context,
  order: Order,
  { leavers, refundFen, renamed = [], trip }: StoredChange,
) {
  const product = await context.catalogue.version(order.productVersion);
  const { policy } = await contractOf(context.db, order.endorsedPolicyId ?? '');
  const joiners = await insuredOf(context.db, order);
  const effectiveAt = coverStart(order.startDate, order.paidAt);
  const title = { zh: '批单', en: 'Endorsement' };
  return printText(context, { product, order }, title, undefined, (sheet) => {
    field(sheet, '批单号  Endorsement no.', order.id);
    field(sheet, '保单号  Policy no.', policy.policyNo);
    field(sheet, '投保人  Policyholder', order.holder.name);
    field(sheet, '生效时间  Effective from', chinaTime(effectiveAt, 'YYYY-MM-DD HH:mm'));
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
  });
}

export const linkToOrderPdf: Handler<Context, typeof exportOrderPdf> = async (
  context,
  { policyId },
  caller,
) => {
  const { viewer, order } = await visibleOrder(context, policyId, caller);
  requireMayDownload(viewer, order);
  if (order.kind !== 'new' && order.status !== 'issued') throw new Refusal('wrongState', NOT_YET);
  const pdf = await (order.kind === 'new'
    ? printQuotation(context, order)
    : printEndorsement(context, order, order.change ?? { leavers: [], refundFen: 0 }));
  await logExport(context, viewer, order.kind === 'new' ? 'quotation' : 'endorsement', [policyId]);
  return linkToFile(
    context,
    await storeForNow(context, {
      ...pdf,
      name: pdf.name.replace(/(?=\.pdf$)/, ` ${policyId.slice(0, 8)}`),
    }),
  );
};
