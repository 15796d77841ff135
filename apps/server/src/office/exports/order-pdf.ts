import type { exportOrderPdf } from '@baodan/api-client';
import { chinaDate } from '@baodan/validators';
import { findPlan } from '../../catalogue/products/plans';

import { linkToFile, storeForNow } from '../../platform/files/store-file';
import type { Handler } from '../../platform/http/operation';
import { Refusal } from '../../platform/http/refusal';
import { toYuan } from '../../platform/money';
import { endorsementPdfOf } from '../../policies/endorsements/print-endorsement';

import { requireMayDownload } from '../../sales/orders/holder-proof';
import { onWire, priceOf } from '../../sales/orders/read-order';
import type { Order } from '../../sales/orders/tables';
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

async function storeQuotation(context: Context, order: Order): Promise<string> {
  const pdf = await printQuotation(context, order);
  return storeForNow(context, {
    ...pdf,
    name: pdf.name.replace(/(?=\.pdf$)/, ` ${order.id.slice(0, 8)}`),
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
  const fileId = await (order.kind === 'new' ? storeQuotation : endorsementPdfOf)(context, order);
  await logExport(context, viewer, order.kind === 'new' ? 'quotation' : 'endorsement', [policyId]);
  return linkToFile(context, fileId);
};
